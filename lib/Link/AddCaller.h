//===- AddCaller.h - A launch as a caller in another file has it *- C++ -*-===//

#ifndef LAUNCHLINT_LIB_LINK_ADDCALLER_H
#define LAUNCHLINT_LIB_LINK_ADDCALLER_H

#include "launchlint/Facts/UnitFacts.h"

namespace launchlint {

/// Makes \p Fact, which is already in the terms of \p Caller, the launch that
/// the call \p Index of Caller leads to: adds the way to the call, and moves it
/// there if the callee only forwards.
void addCaller(LaunchFact &Fact, FunctionSummary &Caller, SummaryIndex Index,
               TermFactory &Terms);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_LINK_ADDCALLER_H
