//===- Code.h - The tokens and statements of a file -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FIX_CODE_H
#define LAUNCHLINT_LIB_FIX_CODE_H

#include "launchlint/Frontend/RawTokens.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace launchlint {

/// The tokens from Begin up to End.
struct TokenRange {
  size_t Begin = 0, End = 0;

  size_t size() const { return End - Begin; }
  bool contains(size_t I) const { return Begin <= I && I < End; }
};

/// A file as it is written, inactive code too. A fix edits this text, so it is
/// read here and not from the AST. What is not plain gives no answer.
class Code {
public:
  static constexpr size_t None = SIZE_MAX;

  Code(llvm::StringRef File, llvm::StringRef Text);

  size_t size() const { return Tokens.size() - 1; }
  /// The first token at or after \p Where.
  size_t at(const Location &Where) const;
  llvm::StringRef operator[](size_t I) const { return Tokens.spelling(I); }
  bool is(size_t I, std::initializer_list<llvm::StringRef> Spellings) const;
  bool isName(size_t I) const;
  /// Whether \p I is a name, and not one of a member.
  bool isFreeName(size_t I) const;
  /// The `#` of the directive that holds \p I, or None.
  size_t directiveOf(size_t I) const {
    return I < size() ? Directives[I] : None;
  }
  /// The first token of \p Range that is the free name \p Name, or None.
  size_t find(llvm::StringRef Name, TokenRange Range) const;

  llvm::StringRef text() const { return Tokens.text(); }
  llvm::StringRef text(TokenRange Range) const;
  unsigned beginOf(size_t I) const { return Tokens.offset(I); }
  unsigned endOf(size_t I) const { return beginOf(I) + Tokens[I].getLength(); }
  bool startsLine(size_t I) const { return Tokens[I].isAtStartOfLine(); }
  /// The blanks at the start of the line of \p I.
  llvm::StringRef indentOf(size_t I) const;

  /// The other bracket of a pair, or None.
  size_t partner(size_t I) const { return I < size() ? Partners[I] : None; }
  /// The opening bracket around \p I, or None.
  size_t enclosing(size_t I) const { return I < size() ? Outer[I] : None; }
  /// The token after the template arguments that open at \p I, or else \p I.
  size_t skipAngles(size_t I) const;
  /// The parts of \p Range between its own commas.
  llvm::SmallVector<TokenRange> split(TokenRange Range) const;
  llvm::SmallVector<TokenRange> argumentsAt(size_t Open) const {
    return split({Open + 1, partner(Open)});
  }

  /// The end of the statement that starts at \p Begin, with all that it
  /// controls, or None.
  size_t endOfStatement(size_t Begin) const;
  /// The innermost statement around \p I.
  std::optional<TokenRange> statementAround(size_t I) const;
  /// The braces of the outermost function around \p I, and all between them.
  std::optional<TokenRange> bodyAround(size_t I) const;
  /// The parameter \p Name of the function with \p Body, or None.
  size_t parameterOf(TokenRange Body, llvm::StringRef Name) const;
  /// Whether \p I is a variable that is given a new value there, or may be.
  bool isChanged(size_t I) const;
  bool changes(llvm::StringRef Name, TokenRange Range) const;
  /// Whether the variable \p I stands alone in brackets or gives a reference
  /// its target, so that it may be changed out of sight.
  bool isHandedOn(size_t I) const;
  /// Whether \p Value is a number, a variable or a field of one.
  bool isPlain(TokenRange Value) const;
  /// Whether evaluating \p Value a second time changes nothing.
  bool isRepeatable(TokenRange Value) const;
  /// \p Value as an operand of a comparison, or with \p IsFactor of a product.
  std::string operand(TokenRange Value, bool IsFactor = false) const;
  /// Whether \p I is a word of an integer type that can hold any grid's size.
  bool isWideInteger(size_t I) const;

  const std::string File;

private:
  /// The token after the `if (...)`, `else` or label at \p I, or else \p I.
  size_t skipHead(size_t I) const;
  bool isBlock(size_t Open) const;
  /// Whether \p Close ends the use of a macro that needs no semicolon.
  bool endsMacroStatement(size_t Close) const;

  RawTokens Tokens;
  std::vector<size_t> Partners, Outer, Directives;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FIX_CODE_H
