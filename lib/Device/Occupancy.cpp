//===- Occupancy.cpp - How registers limit blocks -------------------------===//

#include "launchlint/Device/Occupancy.h"
#include "llvm/Support/MathExtras.h"

namespace launchlint {

/// Warps that fit in a file of \p Available registers. A warp takes whole
/// allocation units, and the file is split evenly among the schedulers.
static int64_t warpsThatFit(const Profile &P, int64_t Available,
                            int64_t Registers, bool HasTwoSchedulers = false) {
  bool BeforeKepler = !P.isAny() && P.Capability < 30;
  int64_t Unit = BeforeKepler ? 64 : 256;
  int64_t Schedulers = BeforeKepler || HasTwoSchedulers ? 2 : 4;
  int64_t PerWarp =
      llvm::alignTo(std::max<int64_t>(Registers, 1) * WarpSize, Unit);
  return Available / Schedulers / PerWarp * Schedulers;
}

int64_t maxThreadsForRegisters(const Profile &P, int64_t Registers) {
  return std::min(P.MaxThreads,
                  warpsThatFit(P, P.RegistersPerBlock, Registers) * WarpSize);
}

int64_t residentWarps(const Profile &P, int64_t Registers) {
  // 6.0 has two, though it admits only the blocks that would fit with four.
  return std::min(
      P.ThreadsPerSM / WarpSize,
      warpsThatFit(P, P.RegistersPerSM, Registers, P.Capability == 60));
}

int64_t residentBlocks(const Profile &P, int64_t Barriers) {
  if (P.Capability < 90 || Barriers == 0)
    return P.BlocksPerSM;
  int64_t Available = P.BlocksPerSM * (P.Capability < 110 ? 2 : 1);
  return std::min(P.BlocksPerSM, Available / Barriers);
}

int64_t bestBlock(const Profile &P, int64_t Registers, int64_t Most) {
  auto Resident = [&](int64_t Threads) {
    int64_t Warps = llvm::divideCeil(Threads, WarpSize);
    return Threads *
           std::min(residentWarps(P, Registers) / Warps, P.BlocksPerSM);
  };
  int64_t Best = Most;
  for (int64_t Threads = Most / WarpSize * WarpSize; Threads > 0;
       Threads -= WarpSize)
    if (Resident(Threads) > Resident(Best))
      Best = Threads;
  return Best;
}

int64_t reservedSharedBytes(const Profile &P) {
  return P.isAny() || P.Capability >= 80 ? 1024 : 0;
}

int64_t sharedAllocationUnit(const Profile &P) {
  return P.isAny() || P.Capability >= 80 ? 128 : 256;
}

} // namespace launchlint
