// Compares lib/Device/Occupancy.cpp with the toolkit's calculator.

#include "launchlint/Device/Occupancy.h"
#include <cstdio>
#include <cuda_occupancy.h>

using namespace launchlint;

static int theirs(const Profile &P, int Threads, int Registers, int Bytes, int Barriers) {
  cudaOccDeviceProp GPU;
  GPU.computeMajor = P.Capability / 10;
  GPU.computeMinor = P.Capability % 10;
  GPU.maxThreadsPerBlock = P.MaxThreads;
  GPU.maxThreadsPerMultiprocessor = P.ThreadsPerSM;
  GPU.regsPerBlock = P.RegistersPerBlock;
  GPU.regsPerMultiprocessor = P.RegistersPerSM;
  GPU.warpSize = WarpSize;
  GPU.sharedMemPerBlock = P.SharedDefault;
  GPU.sharedMemPerMultiprocessor = P.SharedPerSM;
  GPU.sharedMemPerBlockOptin = P.SharedOptIn;
  GPU.reservedSharedMemPerBlock = reservedSharedBytes(P);
  GPU.numSms = 1;
  cudaOccFuncAttributes Kernel;
  Kernel.maxThreadsPerBlock = P.MaxThreads;
  Kernel.numRegs = Registers;
  Kernel.numBlockBarriers = Barriers;
  cudaOccDeviceState State;
  cudaOccResult Result;
  return cudaOccMaxActiveBlocksPerMultiprocessor(&Result, &GPU, &Kernel, &State, Threads, Bytes)
             ? -1 : Result.activeBlocksPerMultiprocessor;
}

static int ours(const Profile &P, int Threads, int Registers, int Bytes, int Barriers) {
  if (Threads > maxThreadsForRegisters(P, Registers))
    return 0;
  auto Units = [](int64_t N, int64_t Unit) { return std::max<int64_t>((N + Unit - 1) / Unit, 1); };
  int64_t Unit = sharedAllocationUnit(P);
  return std::min({residentWarps(P, Registers) / Units(Threads, WarpSize),
                   P.SharedPerSM / Unit / Units(Bytes + reservedSharedBytes(P), Unit),
                   residentBlocks(P, Barriers)});
}

int main() {
  const Profile Profiles[] = {
#define PROFILE(CC, THREADS, X, Z, SHARED, OPT_IN, REGS, CLUSTER, SM_THREADS, SM_BLOCKS, SM_KIB, SM_REGS) \
  {"", CC, THREADS, {}, {}, SHARED, OPT_IN, REGS, CLUSTER, SM_THREADS, SM_BLOCKS, (SM_KIB) * 1024, SM_REGS},
#include "Limits.def"
  };
  int Compared = 0, Differing = 0;
  for (const Profile &P : Profiles)
    for (int Threads : {1, 32, 64, 96, 160, 256, 416, 672, 1024})
      for (int Registers : {8, 32, 40, 63, 72, 88, 128, 168, 255})
        for (int Bytes : {0, 1, 3000, 20000, 49152})
          for (int Barriers : {0, 1, 3, 16}) {
            int Expected = theirs(P, Threads, Registers, Bytes, Barriers);
            // The header knows neither the oldest GPUs, nor that 3.0 has 63 registers.
            if (Expected < 0 || (P.Capability == 30 && Registers > 63))
              continue;
            ++Compared;
            int Got = ours(P, Threads, Registers, Bytes, Barriers);
            if (Got != Expected && ++Differing < 20)
              std::printf("sm_%u, %d threads, %d registers, %d bytes, %d barriers: %d for %d\n",
                          P.Capability, Threads, Registers, Bytes, Barriers, Got, Expected);
          }
  std::printf("%d compared, %d differ\n", Compared, Differing);
}
