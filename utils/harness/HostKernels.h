//===- HostKernels.h - Runs CUDA text on the host ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_UTILS_HARNESS_HOSTKERNELS_H
#define LAUNCHLINT_UTILS_HARNESS_HOSTKERNELS_H

// Threads run one after another, so a kernel may have no barrier. A grid has no
// limit here: a launch that a GPU would refuse shows what it was meant to do.

#include "HostRecorder.h"
#include <csignal>

// NOLINTBEGIN(readability-identifier-naming)
inline dim3 gridDim, blockDim, blockIdx, threadIdx;
// NOLINTEND(readability-identifier-naming)

namespace recorder {

constexpr double MaxThreads = 600000;
constexpr int StepsPerKernel = 50000000;

/// A digest of the running kernel's additions, whatever their order.
inline size_t Work;

template <typename F> void forEach(dim3 &Index, dim3 Size, F Body) {
  for (Index.z = 0; Index.z < Size.z; ++Index.z)
    for (Index.y = 0; Index.y < Size.y; ++Index.y)
      for (Index.x = 0; Index.x < Size.x; ++Index.x)
        Body();
}

inline double volume(dim3 Size) { return 1.0 * Size.x * Size.y * Size.z; }

/// What stands for `<<<...>>>`. Like that, it is evaluated before the
/// arguments.
inline auto configure(int Line, Kernel K, dim3 Grid, dim3 Block,
                      size_t Bytes = 0) {
  return [=](auto Body, auto... Arguments) {
    const double Threads = volume(Grid) * volume(Block);
    Work = Threads <= MaxThreads;
    // A kernel with no argument has nowhere to write.
    if (Work && Threads > 0 && sizeof...(Arguments)) {
      const int StepsLeft = std::exchange(Run.StepsLeft, StepsPerKernel);
      forEach(blockIdx, gridDim = Grid, [&] {
        forEach(threadIdx, blockDim = Block, [&] { Body(Arguments...); });
      });
      Run.StepsLeft = StepsLeft;
    }
    launch(Line, K, Grid, Block, Bytes, Work);
  };
}

/// A static initialiser goes on, since those of all programs run together.
inline void refuse() {
  if (Run.StepsLeft <= StepsPerCall)
    stop();
}

/// The compiler traps undefined behaviour, and a check's message is not wanted.
inline const bool IsPrepared = [] {
  for (int Signal : {SIGILL, SIGTRAP, SIGFPE})
    std::signal(Signal, [](int) { stop(); });
  return std::freopen("/dev/null", "w", stderr) != nullptr;
}();

} // namespace recorder

inline void atomicAdd(unsigned long long *Address, unsigned long long Value) {
  Value = (Value << 16) + reinterpret_cast<uintptr_t>(Address) + 1;
  for (int Round = 0; Round < 2; ++Round)
    Value = (Value ^ Value >> 31) * 0x9e3779b97f4a7c15;
  recorder::Work += Value;
}

// NOLINTBEGIN
#define __device__
#define abort() recorder::refuse()
// Each loop turn counts a step, so that an endless loop ends the run.
// clang-format off
#define while(...) while (recorder::step(), (__VA_ARGS__))
#define for(...) for (__VA_ARGS__) if (recorder::step(); false) {} else
// clang-format on
// NOLINTEND

#endif // LAUNCHLINT_UTILS_HARNESS_HOSTKERNELS_H
