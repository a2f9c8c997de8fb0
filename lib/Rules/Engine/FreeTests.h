//===- FreeTests.h - Drops the tests that say nothing of a launch ---------===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_FREETESTS_H
#define LAUNCHLINT_LIB_RULES_ENGINE_FREETESTS_H

#include "launchlint/Analysis/LaunchFact.h"

namespace launchlint {

/// The tests in the path of \p Fact that can be taken to go the launch's way,
/// with that outcome. Each is the only use of a value from out of sight, as
/// every `CHECK(cudaMalloc(...))` is, and a path can have thousands.
Substitution freeTests(TermFactory &Terms, const LaunchFact &Fact);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_FREETESTS_H
