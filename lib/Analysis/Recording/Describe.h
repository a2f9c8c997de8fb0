//===- Describe.h - The parts that facts and summaries share ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDING_DESCRIBE_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDING_DESCRIBE_H

#include "Engine/WalkState.h"

namespace launchlint {

/// \p V as a number of \p Type, with its trail and the opaque tests of it.
Quantity describeNumber(WalkState &E, Value V, Arithmetic Type);
Argument describeArgument(WalkState &E, const clang::Expr *Written);
/// The comments in the functions that are running.
std::vector<AssumeComment> assumptionsInForce(WalkState &E);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_RECORDING_DESCRIBE_H
