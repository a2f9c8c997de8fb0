//===- ArgumentEffects.h - What an opaque callee can reach ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_ARGUMENTEFFECTS_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_ARGUMENTEFFECTS_H

#include "Engine/WalkState.h"

namespace launchlint {

/// Invalidates what the object and the arguments of \p Call let it write, and
/// notes the pointers that it may keep. \p HasCallback says that it may hand
/// them on to code of the user's.
void invalidateArguments(WalkState &E, const Invocation &Call, bool IsLibrary,
                         bool HasCallback, Reason Why);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_ARGUMENTEFFECTS_H
