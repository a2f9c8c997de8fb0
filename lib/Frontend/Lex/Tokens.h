//===- Tokens.h - The user's code after preprocessing -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_TOKENS_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_TOKENS_H

#include "clang/Basic/IdentifierTable.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace clang {
class Preprocessor;
} // namespace clang

namespace launchlint {

/// A sequence of expanded tokens with the little structure that shows without a
/// parser. Indices out of range, as -1 is, read as the end of the file.
class Tokens {
public:
  /// The braces of a function, or of a lambda outside any function.
  struct Body {
    size_t Begin; ///< Where the declaration begins.
    size_t Open;
    size_t Close;
    const clang::IdentifierInfo *Name; ///< Null for an operator or a lambda.
  };

  /// \p All must end with the end of the file.
  explicit Tokens(std::vector<clang::Token> All);

  size_t size() const { return All.size(); }
  llvm::ArrayRef<clang::Token> all() const { return All; }
  const clang::Token &operator[](size_t I) const {
    return I < All.size() ? All[I] : All.back();
  }

  /// The identifier at \p I, or null for any other token.
  const clang::IdentifierInfo *name(size_t I) const {
    const clang::Token &T = (*this)[I];
    return T.is(clang::tok::identifier) ? T.getIdentifierInfo() : nullptr;
  }
  bool isName(size_t I, llvm::StringRef Name) const {
    return name(I) && name(I)->isStr(Name);
  }

  /// The partner of the bracket at \p I, or \p I itself if there is none.
  size_t partner(size_t I) const { return I < size() ? Partners[I] : I; }
  /// The token after \p I, or after the brackets that open there.
  size_t after(size_t I) const { return std::max(I, partner(I)) + 1; }

  /// The innermost bracket that is open at \p I, or size() if none is.
  size_t enclosing(size_t I) const { return Enclosing[I]; }

  /// The most brackets that are open at once.
  size_t depth() const { return Depth; }

  /// The `>` that would close template arguments opened at \p I.
  std::optional<size_t> closingAngle(size_t I) const;

  /// Whether the `)` at \p I ends an attribute, `alignas` or `decltype`.
  bool endsSpecifier(size_t I) const;

  /// Whether a statement or declaration can begin at \p I.
  bool startsStatement(size_t I) const;

  llvm::ArrayRef<Body> bodies() const { return Bodies; }
  /// The first body that ends at or after \p I, or null.
  const Body *bodyFrom(size_t I) const;
  bool isInBody(size_t I) const;

  /// Whether `[[` begins at \p I.
  bool opensAttribute(size_t I) const {
    return (*this)[I].is(clang::tok::l_square) &&
           (*this)[I + 1].is(clang::tok::l_square);
  }
  /// Whether `__attribute__((Name))` begins at \p I.
  bool isAttribute(size_t I, llvm::StringRef Name) const;
  bool hasAttribute(const Body &B, llvm::StringRef Name) const;
  bool runsOnDevice(const Body &B) const {
    return hasAttribute(B, "global") || hasAttribute(B, "device");
  }
  bool isDeviceOnly(const Body &B) const {
    return runsOnDevice(B) && !hasAttribute(B, "host");
  }

  /// The index of the first token at \p Loc.
  std::optional<size_t> find(clang::SourceLocation Loc) const;

  /// Whether these tokens begin with all those of \p Preamble. If so, what
  /// `find` has learnt there is taken over.
  bool continueFrom(Tokens &Preamble);

private:
  void matchBrackets();
  void findBodies();

  std::vector<clang::Token> All;
  std::vector<unsigned> Partners;
  std::vector<unsigned> Enclosing;
  size_t Depth = 0;
  std::vector<Body> Bodies;
  mutable llvm::DenseMap<clang::SourceLocation, unsigned> Indices;
  mutable size_t Indexed = 0; ///< How many of the tokens are in Indices.
};

/// Changes to Tokens, which take effect together.
class TokenEditor {
public:
  /// Puts \p New in place of the tokens from \p Begin up to \p End. An edit
  /// that begins inside another is ignored.
  void replace(size_t Begin, size_t End, llvm::ArrayRef<clang::Token> New = {});
  void insert(size_t Before, llvm::ArrayRef<clang::Token> New) {
    replace(Before, Before, New);
  }

  void applyTo(Tokens &Code);

private:
  std::multimap<std::pair<size_t, size_t>, std::vector<clang::Token>> Edits;
};

/// A punctuator that was not written, at the place of \p At.
clang::Token makeToken(clang::tok::TokenKind Kind, const clang::Token &At);
/// The same for an identifier or a keyword.
clang::Token makeToken(clang::IdentifierInfo *Name, const clang::Token &At);

/// The tokens of \p Text, all at the place of \p At.
std::vector<clang::Token> lexSnippet(const std::string &Text,
                                     const clang::Token &At,
                                     clang::Preprocessor &PP);

/// Whether \p Code, lexed as C++17, has a concept, a constraint or `consteval`.
bool usesCxx20(const Tokens &Code);

/// Whether \p T is `int`, `void` or another keyword that names a type.
bool isBuiltinType(const clang::Token &T);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_TOKENS_H
