//===- KnownCases.h - Where opaque values do not matter ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_KNOWNCASES_H
#define LAUNCHLINT_LIB_RULES_ENGINE_KNOWNCASES_H

#include "launchlint/Facts/UnitFacts.h"

namespace launchlint {

/// A condition with no opaque symbol under which \p Condition holds, whatever
/// those are: the inputs steer clear of them, or they only choose among values
/// that all meet it. Null if none is found.
const Term *whateverIsOpaque(TermFactory &Terms, const Term *Condition);

/// A launch as it is if some tests out of sight go a certain way.
struct KnownCase {
  LaunchFact Fact;
  const Term *When;
};

/// The cases of \p Fact in which a size follows from inputs alone, where flags
/// that have nothing to do with those inputs choose among its sizes.
std::vector<KnownCase> casesOf(TermFactory &Terms, const LaunchFact &Fact);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_KNOWNCASES_H
