//===- Refusal.h - Why a recorded launch was refused ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_TRACE_REFUSAL_H
#define LAUNCHLINT_LIB_RULES_TRACE_REFUSAL_H

#include "Engine/Problem.h"

namespace launchlint {

/// The condition that \p L has the sizes of \p Refused.
const Term *hasSizesOf(const Launch &L, const RefusedLaunches &Refused);

/// Finds the limit that \p Refused broke if it came by the path \p Reached, and
/// the inputs that it had. Sets those in \p Into and returns true if it can.
bool explainRefusal(Problem &P, const Term *Reached,
                    const RefusedLaunches &Refused, Sighting &Into);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_TRACE_REFUSAL_H
