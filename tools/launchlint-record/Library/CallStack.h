//===- CallStack.h - The calls that led to a launch -------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_CALLSTACK_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_CALLSTACK_H

#include "Library/Modules.h"

namespace launchlint::record {

/// A word on the stack that holds a return address.
struct ReturnSlot {
  const uintptr_t *Place;
  uintptr_t Address;

  bool isUnchanged() const { return *Place == Address; }
  bool operator==(const ReturnSlot &Other) const {
    return Place == Other.Place && Address == Other.Address;
  }
};

struct CallStack {
  struct Frame {
    LoadedModule Module;
    uintptr_t ReturnAddress;
    /// Whether a tail call may have removed a frame just inside this one.
    bool IsUncertain;
  };

  /// The nearest frames outside CUDA's libraries, innermost first.
  std::vector<Frame> Frames;
  /// Where those frames and CUDA's keep their return addresses, innermost
  /// first. Empty if one of them could not be found.
  std::vector<ReturnSlot> Slots;
};

/// Unwinds this thread's stack beyond the frame at `Anchor`, which is in
/// CUPTI's callback for a call of the runtime or of the driver.
CallStack unwindStack(const void *Anchor, bool IsRuntimeCall);

} // namespace launchlint::record

#endif
