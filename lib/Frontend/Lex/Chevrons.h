//===- Chevrons.h - The ways to spell a launch's brackets -------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_CHEVRONS_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_CHEVRONS_H

#include "clang/Lex/Token.h"
#include "llvm/ADT/ArrayRef.h"

namespace launchlint {

/// How many `<` characters \p T consists of.
inline unsigned countLess(const clang::Token &T) {
  using namespace clang::tok;
  return T.is(less) ? 1 : T.is(lessless) ? 2 : T.is(lesslessless) ? 3 : 0;
}

/// How many `>` characters \p T consists of.
inline unsigned countGreater(const clang::Token &T) {
  using namespace clang::tok;
  return T.is(greater)                 ? 1
         : T.is(greatergreater)        ? 2
         : T.is(greatergreatergreater) ? 3
                                       : 0;
}

/// The number of tokens from \p I on that open a launch, or 0. nvcc accepts
/// spaces between the three characters, and formatters put them there.
inline unsigned chevronsAt(llvm::ArrayRef<clang::Token> Tokens, size_t I) {
  if (I == 0 || !countLess(Tokens[I]))
    return 0;
  const clang::Token &Before = Tokens[I - 1];
  if (countLess(Before) || Before.is(clang::tok::kw_operator) ||
      (Before.is(clang::tok::raw_identifier) &&
       Before.getRawIdentifier() == "operator"))
    return 0;
  unsigned Characters = 0;
  size_t End = I;
  for (; End < Tokens.size() && countLess(Tokens[End]); ++End)
    Characters += countLess(Tokens[End]);
  // A longer run is the marker of a merge conflict.
  return Characters == 3 ? End - I : 0;
}

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_CHEVRONS_H
