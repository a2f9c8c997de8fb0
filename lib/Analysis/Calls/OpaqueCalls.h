//===- OpaqueCalls.h - Calls that are not followed --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_OPAQUECALLS_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_OPAQUECALLS_H

#include "Engine/Component.h"
#include "Invocation.h"

namespace launchlint {

/// Invalidates all that a callee can reach, and gives an opaque result.
class OpaqueCalls : Component {
public:
  using Component::Component;

  Operand call(const Invocation &Call);

  /// Whether code of the user's that is out of sight has run.
  bool UnseenCodeRan = false;

private:
  /// Notes that \p Result, and whether the call returns, may depend on its
  /// arguments.
  void noteTests(const Invocation &Call, Value Result, bool IsLibrary);
  /// Notes that a library's result, and its object, may hold what it was given.
  void noteContents(const Invocation &Call, Value Result,
                    llvm::ArrayRef<Value> Given);
  void invalidateSharedState(const Invocation &Call, bool IsLibrary,
                             bool RunsUserCode, Reason Why);

  /// Whether some code has kept a callback, which any later call may run.
  bool KeepsCallback = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_OPAQUECALLS_H
