//===- PathShortener.h - The part of a long path that matters ---*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_PATHSHORTENER_H
#define LAUNCHLINT_LIB_RULES_ENGINE_PATHSHORTENER_H

#include "launchlint/Symbolic/Term.h"

namespace launchlint {

/// Each launch of a long function has a longer path than the one before. A
/// launch that is valid on a part of its path is valid on the whole, and so
/// need not pay for that.
class PathShortener {
public:
  explicit PathShortener(TermFactory &Terms) : Terms(Terms) {}

  /// The last conditions of \p Path, and those earlier ones that ask for
  /// special inputs, as `n == 0` does. It is \p Path if that is short.
  const Term *shorten(const Term *Path);

private:
  const Term *specialPart(const Term *Path);

  TermFactory &Terms;
  Substitution SpecialParts;
};

/// \p Path without the comparisons that later ones imply, as the last test of a
/// chain of `else if` does all the others. A short path is left as it is.
const Term *withoutImplied(TermFactory &Terms, const Term *Path);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_PATHSHORTENER_H
