//===- GPURecorder.cpp - Logs what the GPU says to launches ---------------===//

// The main function of a test program. The linker's --wrap sends the program's
// launches through here, so that its source is compiled unchanged. Each prints
// a line: "@launch", the function, its result, and the call stack's addresses.

#include <cstdio>
#include <cstdlib>
#include <cuda.h>
#include <cuda_runtime.h>
#include <execinfo.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)

void run_case(long N);

namespace {

struct Stack {
  void *Frames[64];
  int Depth = 0;

  void capture() { Depth = backtrace(Frames, sizeof(Frames) / sizeof(void *)); }
};

/// Of the `<<<>>>` under way. Its stub runs later, from the arguments' line.
thread_local Stack Chevrons;

template <typename Status> Status record(const char *Function, Status Result) {
  Stack Here = Chevrons;
  if (!Here.Depth)
    Here.capture();
  Chevrons.Depth = 0;
  // The runtime and the driver give their errors the same numbers.
  std::printf("\n@launch %s %s", Function,
              cudaGetErrorName(static_cast<cudaError_t>(Result)));
  // A return address may belong to the line after the call.
  for (int I = 0; I < Here.Depth; ++I)
    std::printf(" %p", static_cast<char *>(Here.Frames[I]) - 1);
  std::printf("\n");
  std::fflush(stdout);
  return Result;
}

} // namespace

// gpu_program.py finds the names to wrap by this macro's uses.
#define WRAP(NAME, PARAMETERS, ...)                                            \
  extern "C" int __real_##NAME PARAMETERS;                                     \
  extern "C" int __wrap_##NAME PARAMETERS {                                    \
    return record(#NAME, __real_##NAME(__VA_ARGS__));                          \
  }

#define WRAP_LAUNCH(NAME)                                                      \
  WRAP(NAME, (void *F, dim3 G, dim3 B, void *A, size_t Bytes, void *S), F, G,  \
       B, A, Bytes, S)

WRAP_LAUNCH(__cudaLaunchKernel)
WRAP_LAUNCH(cudaLaunchKernel)
WRAP_LAUNCH(cudaLaunchCooperativeKernel)
WRAP(cudaLaunchKernelExC, (void *C, void *F, void *A), C, F, A)
WRAP(cudaFuncSetAttribute, (void *F, int Which, int Value), F, Which, Value)
WRAP(cudaGraphAddKernelNode, (void *N, void *G, void *D, size_t Count, void *P),
     N, G, D, Count, P)
WRAP(cudaGraphKernelNodeSetParams, (void *N, void *P), N, P)
WRAP(cudaGraphExecKernelNodeSetParams, (void *G, void *N, void *P), G, N, P)
WRAP(cuGraphAddKernelNode_v2,
     (void *N, void *G, void *D, size_t Count, void *P), N, G, D, Count, P)
WRAP(cuGraphKernelNodeSetParams_v2, (void *N, void *P), N, P)
WRAP(cuGraphExecKernelNodeSetParams_v2, (void *G, void *N, void *P), G, N, P)
WRAP(cudaGraphAddNode,
     (void *N, void *G, void *D, void *E, size_t Count, void *P), N, G, D, E,
     Count, P)
WRAP(cudaGraphNodeSetParams, (void *N, void *P), N, P)
WRAP(cudaGraphExecNodeSetParams, (void *G, void *N, void *P), G, N, P)
WRAP(cuGraphAddNode_v2,
     (void *N, void *G, void *D, void *E, size_t Count, void *P), N, G, D, E,
     Count, P)
WRAP(cuGraphNodeSetParams, (void *N, void *P), N, P)
WRAP(cuGraphExecNodeSetParams, (void *G, void *N, void *P), G, N, P)
WRAP(cuLaunchGrid, (void *F, int Width, int Height), F, Width, Height)
WRAP(cuLaunchKernelEx, (void *C, void *F, void *A, void *E), C, F, A, E)
WRAP(cuLaunchKernel,
     (void *F, int GX, int GY, int GZ, int BX, int BY, int BZ, int Bytes,
      void *S, void *A, void *E),
     F, GX, GY, GZ, BX, BY, BZ, Bytes, S, A, E)
WRAP(cuLaunchCooperativeKernel,
     (void *F, int GX, int GY, int GZ, int BX, int BY, int BZ, int Bytes,
      void *S, void *A),
     F, GX, GY, GZ, BX, BY, BZ, Bytes, S, A)

extern "C" unsigned __real___cudaPushCallConfiguration(dim3, dim3, size_t,
                                                       void *);
extern "C" unsigned __wrap___cudaPushCallConfiguration(dim3 Grid, dim3 Block,
                                                       size_t Bytes,
                                                       void *Stream) {
  Chevrons.capture();
  return __real___cudaPushCallConfiguration(Grid, Block, Bytes, Stream);
}

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

int main(int Argc, char **Argv) {
  if (Argc != 2 || cudaFree(nullptr) != cudaSuccess)
    return EXIT_FAILURE;
  std::printf("@ready\n");
  std::fflush(stdout);
  // Enough for any test, unless it waits for a huge grid or never ends.
  alarm(10);
  run_case(std::strtol(Argv[1], nullptr, 10));
  std::fflush(stdout);
  // Without waiting for the kernels, some of which would take days.
  _exit(EXIT_SUCCESS);
}
