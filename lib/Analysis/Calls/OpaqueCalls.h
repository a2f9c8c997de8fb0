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
  void invalidateArguments(const Invocation &Call, bool IsLibrary,
                           const std::string &Why);
  void runCallbacks(const Invocation &Call);

  /// Places whose address unseen code was given, and may have kept.
  llvm::SmallVector<Value> Leaked;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_OPAQUECALLS_H
