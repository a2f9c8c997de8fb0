//===- CallStack.cpp - The calls that led to a launch ---------------------===//

#include "Library/CallStack.h"
#include "Library/TailCalls.h"
#include <algorithm>
#include <unwind.h>

using namespace launchlint::record;

/// nvcc puts up to four frames between a launch statement and the runtime. The
/// rest are the statement's own frame and its callers.
static constexpr size_t MaxProgramFrames = 10;
/// With those of CUPTI, the driver and the runtime.
static constexpr size_t MaxFrames = 48;

namespace {
struct RawFrame {
  uintptr_t Function;
  uintptr_t ReturnAddress;
  uintptr_t StackPointer;
};

struct RawStack {
  uintptr_t Anchor;
  std::vector<RawFrame> Frames;
};
} // namespace

static _Unwind_Reason_Code addFrame(_Unwind_Context *Context, void *Data) {
  auto &[Anchor, Frames] = *static_cast<RawStack *>(Data);
  RawFrame Frame{_Unwind_GetRegionStart(Context), _Unwind_GetIP(Context),
                 _Unwind_GetCFA(Context)};
  if (Frame.ReturnAddress && Frame.StackPointer > Anchor)
    Frames.push_back(Frame);
  return Frames.size() < MaxFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/// On x86-64, a call leaves its return address just under the caller's frame.
static ReturnSlot slotOf(const RawFrame &Frame) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return {reinterpret_cast<const uintptr_t *>(Frame.StackPointer) - 1,
          Frame.ReturnAddress};
}

/// The index of the first frame that is neither the recorder's nor CUDA's.
static size_t firstProgramFrame(const std::vector<RawFrame> &Frames,
                                bool IsRuntimeCall) {
  uintptr_t OwnBias = findModule(reinterpret_cast<uintptr_t>(&addFrame))->Bias;
  bool RuntimeIsShared = false;
  size_t Index = 0;
  for (; Index < Frames.size(); ++Index) {
    auto Module = findModule(Frames[Index].ReturnAddress);
    if (!Module || (Module->Bias != OwnBias && !Module->isCuda()))
      break;
    RuntimeIsShared |= Module->isCudaRuntime();
  }
  // A runtime that is linked statically has one frame in the program's module.
  return Index + (IsRuntimeCall && !RuntimeIsShared);
}

CallStack launchlint::record::unwindStack(const void *Anchor,
                                          bool IsRuntimeCall) {
  RawStack Raw{reinterpret_cast<uintptr_t>(Anchor), {}};
  Raw.Frames.reserve(MaxFrames);
  _Unwind_Backtrace(addFrame, &Raw);
  size_t First = firstProgramFrame(Raw.Frames, IsRuntimeCall);
  Raw.Frames.resize(std::min(Raw.Frames.size(), First + MaxProgramFrames));

  CallStack Stack;
  for (size_t I = std::max<size_t>(First, 1); I < Raw.Frames.size(); ++I) {
    uintptr_t ReturnAddress = Raw.Frames[I].ReturnAddress;
    auto [Addresses, IsUncertain] =
        findTailCalls(ReturnAddress, Raw.Frames[I - 1].Function);
    Addresses.push_back(ReturnAddress);
    for (uintptr_t Address : Addresses)
      if (auto Module = findModule(Address - 1))
        Stack.Frames.push_back(
            {*Module, Address, IsUncertain && Address == Addresses.front()});
  }

  for (const RawFrame &Frame : Raw.Frames)
    Stack.Slots.push_back(slotOf(Frame));
  if (!std::all_of(Stack.Slots.begin(), Stack.Slots.end(),
                   [](const ReturnSlot &Slot) { return Slot.isUnchanged(); }))
    Stack.Slots.clear();
  return Stack;
}
