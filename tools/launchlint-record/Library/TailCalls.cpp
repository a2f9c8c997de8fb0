//===- TailCalls.cpp - Restores frames lost to tail calls -----------------===//
//
// The code is searched for a jump's bytes, and not disassembled. Other bytes
// may look like a jump, but hardly like one to the very start of the callee.
//
//===----------------------------------------------------------------------===//

#include "Library/TailCalls.h"
#include "Library/Modules.h"
#include <cstring>
#include <unwind.h>

using namespace launchlint::record;

using Chain = std::vector<uintptr_t>;

#ifdef __x86_64__
static constexpr bool CanReadCode = true;
#else
static constexpr bool CanReadCode = false;
#endif

/// A launcher, its helper, the kernel's wrapper and a template's wrapper.
static constexpr int MaxJumpsInChain = 4;
static constexpr size_t MaxFunctionBytes = 1 << 18;

static void *pointerTo(uintptr_t Address) {
  return reinterpret_cast<void *>(Address); // NOLINT(performance-no-int-to-ptr)
}

template <typename T> static T readAt(uintptr_t Address) {
  T Value;
  std::memcpy(&Value, pointerTo(Address), sizeof(T));
  return Value;
}

/// Where an instruction leads that ends at `End` with a displacement.
template <typename T> static uintptr_t displaced(uintptr_t End) {
  return End + readAt<T>(End - sizeof(T));
}

/// The same, for an instruction that leads through a pointer. 0 if unknown.
static uintptr_t throughPointer(uintptr_t End) {
  uintptr_t Slot = displaced<int32_t>(End);
  return findModule(Slot, sizeof(Slot)) ? readAt<uintptr_t>(Slot) : 0;
}

/// Follows an entry of the procedure linkage table, if `Target` is one.
static uintptr_t pastLinkage(uintptr_t Target) {
  if (!findModule(Target, 11))
    return Target;
  uintptr_t Next = Target;
  if (readAt<uint32_t>(Next) == 0xfa1e0ff3) // endbr64
    Next += 4;
  if (readAt<uint8_t>(Next) == 0xf2) // bnd
    ++Next;
  return readAt<uint16_t>(Next) == 0x25ff ? throughPointer(Next + 6) : Target;
}

/// 0 for a call through a register.
static uintptr_t callTarget(uintptr_t ReturnAddress) {
  if (!findModule(ReturnAddress - 6, 6))
    return 0;
  if (readAt<uint8_t>(ReturnAddress - 5) == 0xe8)
    return pastLinkage(displaced<int32_t>(ReturnAddress));
  if (readAt<uint16_t>(ReturnAddress - 6) == 0x15ff)
    return throughPointer(ReturnAddress);
  return 0;
}

/// The target of the jump that ends at `End`, or 0 if there is none.
static uintptr_t jumpTarget(uintptr_t Function, uintptr_t End) {
  size_t Bytes = End - Function;
  if (Bytes >= 5 && readAt<uint8_t>(End - 5) == 0xe9)
    return displaced<int32_t>(End);
  if (Bytes >= 6 && (readAt<uint16_t>(End - 6) & 0xf0ff) == 0x800f)
    return displaced<int32_t>(End); // conditional
  if (Bytes >= 6 && readAt<uint16_t>(End - 6) == 0x25ff)
    return throughPointer(End);
  if (Bytes >= 2 && readAt<uint8_t>(End - 2) == 0xeb)
    return displaced<int8_t>(End);
  return 0;
}

/// By the unwind tables. 0 if no function starts there.
static size_t sizeOfFunction(uintptr_t Function) {
  auto HasAtLeast = [&](size_t Bytes) {
    // This takes a return address, and so looks at the byte before.
    return _Unwind_FindEnclosingFunction(pointerTo(Function + Bytes)) ==
           pointerTo(Function);
  };
  if (!findModule(Function) || !HasAtLeast(1))
    return 0;
  size_t Size = 0;
  for (size_t Step = MaxFunctionBytes / 2; Step; Step /= 2)
    if (HasAtLeast(Size + Step))
      Size += Step;
  return findModule(Function, Size) ? Size : 0;
}

static bool isInCuda(uintptr_t Address) {
  std::optional<LoadedModule> Module = findModule(Address);
  return Module && Module->isCuda();
}

/// CUDA's libraries make jumps of their own, which are of no interest.
static bool arrives(uintptr_t Target, uintptr_t Callee) {
  return Target == Callee || (isInCuda(Callee) && isInCuda(Target));
}

/// The chains of jumps from `Function` to `Callee`, each innermost jump first.
/// The search stops when it has found two.
static std::vector<Chain> findChains(uintptr_t Function, uintptr_t Callee,
                                     int MaxJumps) {
  std::vector<Chain> Chains;
  size_t Size = MaxJumps ? sizeOfFunction(Function) : 0;
  for (uintptr_t End = Function + 1;
       End <= Function + Size && Chains.size() < 2; ++End) {
    uintptr_t Target = jumpTarget(Function, End);
    if (!Target || Target - Function < Size)
      continue;
    Target = pastLinkage(Target);
    if (arrives(Target, Callee)) {
      Chains.push_back({End});
      continue;
    }
    for (Chain &Inner : findChains(Target, Callee, MaxJumps - 1)) {
      Inner.push_back(End);
      Chains.push_back(std::move(Inner));
    }
  }
  return Chains;
}

TailCalls launchlint::record::findTailCalls(uintptr_t ReturnAddress,
                                            uintptr_t Callee) {
  if (!CanReadCode)
    return {};
  uintptr_t Called = callTarget(ReturnAddress);
  if (arrives(Called, Callee))
    return {};
  std::vector<Chain> Chains = findChains(Called, Callee, MaxJumpsInChain);
  if (Chains.empty())
    return {{}, /*IsUncertain=*/!isInCuda(Callee)};
  if (Chains.size() > 1)
    return {{Called + 1}, /*IsUncertain=*/true};
  return {Chains.front()};
}
