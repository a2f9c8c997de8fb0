//===- TailCalls.h - Restores frames lost to tail calls ---------*- C++ -*-===//
//
// An optimised function that ends in a launch jumps to the kernel's stub, and
// so is not on the stack. Its caller's instruction still names it, and its own
// code shows where it jumps. Only x86-64 code is read.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_TAILCALLS_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_TAILCALLS_H

#include <cstdint>
#include <vector>

namespace launchlint::record {

struct TailCalls {
  /// What the removed frames' return addresses would be, innermost first.
  std::vector<uintptr_t> Frames;
  /// Whether there may be a jump that is not known. If one function has several
  /// that fit, `Frames` has the start of that function.
  bool IsUncertain = false;
};

/// The jumps between the call that returns to `ReturnAddress` and the function
/// that starts at `Callee`.
TailCalls findTailCalls(uintptr_t ReturnAddress, uintptr_t Callee);

} // namespace launchlint::record

#endif
