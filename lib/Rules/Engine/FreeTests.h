//===- FreeTests.h - Drops the tests that say nothing of a launch ---------===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_FREETESTS_H
#define LAUNCHLINT_LIB_RULES_ENGINE_FREETESTS_H

#include "launchlint/Facts/UnitFacts.h"

namespace launchlint {

/// The tests in \p Path, which leads to \p Fact, that can be taken to go the
/// launch's way, with that outcome. Each is the only use of a value from out of
/// sight, as every `CHECK(cudaMalloc(...))` is, and a path can have thousands.
Substitution freeTests(TermFactory &Terms, const LaunchFact &Fact,
                       const Term *Path);

/// Whether code out of sight can make \p Condition hold whatever the inputs and
/// the values that the analysis lost are. Logging behind a test of its level is
/// the usual case: either way, the run goes on.
bool holdsWhateverIsLost(TermFactory &Terms, const Term *Condition);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_FREETESTS_H
