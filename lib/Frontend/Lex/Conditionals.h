//===- Conditionals.h - Which #if a build may decide otherwise --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_CONDITIONALS_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_CONDITIONALS_H

#include "launchlint/Frontend/Parse.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace clang {
class MacroInfo;
class SourceManager;
} // namespace clang

namespace launchlint {

/// Follows the preprocessor through the user's files. A conditional is *open*
/// if it tests a macro that a missing header or one of the build's files may
/// define. What such a conditional decides is a guess.
class Conditionals {
public:
  using Name = Mentions::Name;

  /// \p Supposed is as ParseOptions::SupposedMacros.
  Conditionals(clang::Preprocessor &PP, const ParseOptions &Options,
               llvm::ArrayRef<std::string> Supposed);

  void noteMissingHeader() { HasMissingHeader = true; }
  /// The code has got as far as a token of \p Kind.
  void noteToken(clang::tok::TokenKind Kind) { LastToken = Kind; }
  void enter(clang::SourceLocation Loc);
  /// The innermost conditional tests \p Names at \p Loc: their values, or
  /// \p OnlyIfDefined.
  void test(llvm::ArrayRef<Name> Names, clang::SourceLocation Loc,
            bool OnlyIfDefined);
  void leave(clang::SourceLocation Loc);
  void skip(clang::SourceRange Range);
  void define(Name Macro, const clang::MacroInfo &Info);
  void expand(Name Macro, clang::SourceLocation Use);

  // ParsedUnit explains these.
  bool isGuessed(clang::SourceLocation Loc) const;
  bool hasGuesses() const { return !GuessedUses.empty(); }
  bool hasAlternative(Name Declared, clang::SourceLocation Where,
                      clang::SourceLocation Use) const;
  bool isOpenAt(clang::SourceLocation Loc) const;
  bool hasOpenCode() const { return HasOpenCode; }
  std::vector<const OpenConditional *> openWithin(clang::SourceRange R) const;
  const Mentions &skippedCode() const;
  llvm::ArrayRef<Name> undefinedInMainFile() const {
    return UndefinedInMainFile.getArrayRef();
  }

  /// Whether a skipped branch of an open conditional may write \p Variable.
  bool isWrittenInOpenBranch(Name Variable) const {
    return Written.contains(Variable);
  }
  /// Whether \p Loc is in a header that an open conditional includes in place
  /// of another.
  bool isInAlternativeHeader(clang::SourceLocation Loc) const;
  bool isUsedInOpenBranch(Name N) const { return Used.contains(N); }
  /// "TILE=32" for "TILE" if the build's files give it no other number, and
  /// otherwise \p Macro.
  std::string withBuildValue(llvm::StringRef Macro) const;

private:
  struct Conditional {
    clang::SourceLocation Begin, End = {};
    Name Undefined = nullptr; ///< The last one tested.
    bool IsOpen = false;
    /// Some build of the project for CUDA may decide it otherwise.
    bool MayDiffer = false;
    bool IsInExpression = false;
    OpenConditional *Record = nullptr;
  };

  bool mayBeDefinedUnseen(Name Macro) const;
  OpenConditional &recordOf(Conditional &C);
  const Mentions &readWhole(const OpenConditional &C) const;

  clang::Preprocessor &PP;
  const clang::SourceManager &SM;
  /// ParseOptions::BuildMacros by name, without those that a flag undefines.
  llvm::StringMap<std::string> BuildValues;
  bool HasMissingHeader = false, HasOpenCode = false,
       HasAlternativeHeader = false;
  std::vector<Conditional> Stack;
  /// Clang tells of a conditional's last skipped branch after its end.
  Conditional LastLeft;
  mutable std::deque<OpenConditional> Open;
  /// Those that choose a part of an expression, and those that may.
  std::vector<const OpenConditional *> InExpressions, WithoutStatements;
  clang::tok::TokenKind LastToken = clang::tok::semi;

  llvm::DenseSet<Name> GuessedMacros;
  /// Those that are supposed to be defined, though not to what.
  llvm::DenseSet<Name> ValuelessMacros;
  /// Those that are defined where they were not, as an include guard is.
  llvm::DenseSet<Name> AlwaysDefined;
  llvm::SetVector<Name> UndefinedInMainFile;
  llvm::DenseSet<clang::SourceLocation> GuessedUses;
  /// By the skipped branches of open conditionals.
  llvm::DenseSet<Name> Declared, Used, Written;
  /// The skipped branches that some build may take, until they are read.
  mutable std::vector<clang::SourceRange> Unread;
  mutable Mentions Skipped;
};

/// Whether one of the macro uses \p Uses made the token at \p Loc.
bool comesFrom(clang::SourceLocation Loc,
               const llvm::DenseSet<clang::SourceLocation> &Uses,
               const clang::SourceManager &SM);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_CONDITIONALS_H
