//===- Callbacks.h - Code that an opaque callee is given to call ----------===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_CALLBACKS_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_CALLBACKS_H

#include "Invocation.h"

namespace launchlint {

class Engine;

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
Callbacks runCallbacks(Engine &E, const Invocation &Call, bool IsLibrary,
                       Reason Why);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_CALLBACKS_H
