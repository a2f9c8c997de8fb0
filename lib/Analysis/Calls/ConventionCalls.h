//===- ConventionCalls.h - Calls known by their names -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_CONVENTIONCALLS_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_CONVENTIONCALLS_H

#include "Engine/WalkState.h"

namespace launchlint {

/// Evaluates a call of a function out of sight by what its name suggests, if it
/// suggests anything.
std::optional<Operand> applyConvention(WalkState &E, const Invocation &Call);

/// A getter's \p Result may lie in a private container or behind a private
/// pointer, whose writers are not followed. On an input it is then an input, as
/// it would be if the getter were out of sight.
std::optional<Operand> sizeBehindHandle(WalkState &E, const Invocation &Call,
                                        Operand Result);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_CONVENTIONCALLS_H
