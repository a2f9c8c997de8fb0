//===- OpaqueCalls.h - Calls that are not followed --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_OPAQUECALLS_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_OPAQUECALLS_H

#include "Engine/Globals.h"
#include "Export/ExternalCalls.h"
#include "Recording/KernelSettings.h"

namespace launchlint {

struct OpaqueCallsNeeds {
  ExternalCalls &Outside;
  KernelSettings &Settings;
  GlobalVariables &Globals;
};

/// Invalidates all that a callee can reach, and gives an opaque result.
class OpaqueCalls : Component<Evaluator, OpaqueCallsNeeds> {
public:
  using Component::Component;

  Operand call(const Invocation &Call);

private:
  /// What an opaque call was given to call.
  struct Callbacks {
    /// A function or a function object, whose effects are left to the caller.
    bool HasFunction = false;
    /// The callee may keep one, and call it after it has returned.
    bool MayBeKept = false;
  };

  /// Runs the lambdas among the arguments any number of times, as
  /// `AT_DISPATCH_ALL_TYPES` or `std::for_each` would. Other callbacks that
  /// launch become entry points.
  Callbacks runCallbacks(const Invocation &Call, bool IsLibrary, Reason Why);
  void runLater(Value Closure, Invocation &Callback, Keeper By, Reason Why);
  /// Notes that \p Result, and whether the call returns, may depend on its
  /// arguments.
  void inheritSource(const Invocation &Call, Symbol &Result);
  void noteTests(const Invocation &Call, llvm::StringRef Name, Value Result,
                 bool IsLibrary);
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
