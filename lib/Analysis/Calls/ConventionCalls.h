//===- ConventionCalls.h - Calls known by their names -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_CONVENTIONCALLS_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_CONVENTIONCALLS_H

#include "Invocation.h"

namespace launchlint {

class Engine;

/// Evaluates a call of a function out of sight by what its name suggests, if it
/// suggests anything.
std::optional<Operand> applyConvention(Engine &E, const Invocation &Call);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_CONVENTIONCALLS_H
