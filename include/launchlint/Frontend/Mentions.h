//===- Mentions.h - What code may do, by its tokens -------------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_MENTIONS_H
#define LAUNCHLINT_FRONTEND_MENTIONS_H

#include "llvm/ADT/SetVector.h"
#include <vector>

namespace clang {
class IdentifierInfo;
class Preprocessor;
class SourceRange;
} // namespace clang

namespace launchlint {

/// How code that is not parsed, as that in a skipped `#if`, uses its names. It
/// errs towards "may".
struct Mentions {
  using Name = const clang::IdentifierInfo *;
  using Names = llvm::SmallSetVector<Name, 2>;

  /// An assignment, an increment, a read from a stream, or an address taken.
  struct Store {
    Name Variable;
    Name Field; ///< If it is to `Variable.Field` or to a part of that.
    bool IsThroughPointer;
    Name Last; ///< The variable or the field that it ends in.
  };

  /// Adds the text in \p Range, with the macros that it uses.
  void read(clang::SourceRange Range, clang::Preprocessor &PP);

  Names Declared;
  Names Used; ///< Other than by being declared.
  Names Called;
  Names Compared;
  Names Passed; ///< To a call that may take it by reference.
  std::vector<Store> Stores;
  Names Macros; ///< Defined or undefined.

  bool HasCode = false, HasStatements = false, HasInclude = false;
  bool MayReturn = false, MayBreak = false, MayContinue = false,
       MayThrow = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_MENTIONS_H
