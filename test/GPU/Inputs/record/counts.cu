// Launches in every form. The comment on a line gives the kernel that the
// recorder must name there, and how many launches were accepted and refused.
#include <csignal>
#include <cuda.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

__global__ void plain(int) {}
extern "C" __global__ void unmangled() {}
__global__ void fault(int *nowhere) { *nowhere = 1; }
namespace {
template <typename F> __global__ void apply(F f) { f(); }
} // namespace

__noinline__ void endsInLaunch(unsigned rows) {
  plain<<<dim3(1, rows), 32>>>(1); // plain 1 1
  plain<<<dim3(1, 1, rows), 64>>>(2); // plain 1 1
}

static void launches(unsigned rows, cudaStream_t stream) {
  dim3 grid(1, rows);
  int value = 0;
  void *arguments[] = {&value};
  endsInLaunch(rows);
  unmangled<<<grid, 32>>>(); // unmangled 1 1
  apply<<<grid, 32>>>([] __device__() {}); // apply 1 1
  cudaLaunchKernel(plain, grid, 32, arguments); // plain 1 1
  cudaLaunchKernel((void *)plain, grid, 32, arguments, 0, stream); // plain 1 1
  cudaLaunchCooperativeKernel(plain, rows, 32, arguments); // plain 1 1
  cudaLaunchConfig_t config = {grid, 32};
  cudaLaunchKernelEx(&config, plain, value); // plain 1 1
  cudaLaunchKernelExC(&config, (void *)plain, arguments); // plain 1 1

  cudaFunction_t function;
  cudaGetFuncBySymbol(&function, (void *)plain);
  cudaKernel_t kernel;
  cudaGetKernel(&kernel, plain);
  cuLaunchKernel(function, 1, rows, 1, 32, 1, 1, 0, stream, arguments, nullptr); // plain 1 1
  cuLaunchKernel((CUfunction)kernel, 1, rows, 1, 32, 1, 1, 0, stream, arguments, nullptr); // plain 1 1
  cuLaunchCooperativeKernel(function, rows, 1, 1, 32, 1, 1, 0, stream, arguments); // plain 1 1
  CUlaunchConfig driverConfig = {1, rows, 1, 32, 1, 1};
  cuLaunchKernelEx(&driverConfig, function, arguments, nullptr); // plain 1 1

  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  cudaGraphNode_t node;
  cudaKernelNodeParams params = {(void *)plain, grid, 32, 0, arguments};
  cudaGraphAddKernelNode(&node, graph, nullptr, 0, &params); // plain 1 1
  CUDA_KERNEL_NODE_PARAMS byKernel = {nullptr, 1, rows, 1, 32, 1, 1, 0, arguments, nullptr, kernel};
  cuGraphAddKernelNode(&node, graph, nullptr, 0, &byKernel); // plain 1 1

  // A captured launch counts once, however often the graph runs.
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  plain<<<grid, 32, 0, stream>>>(3); // plain 1 1
  cudaGraphExec_t executable;
  bool runs = !cudaStreamEndCapture(stream, &graph) && !cudaGraphInstantiate(&executable, graph) &&
              !cudaGraphLaunch(executable, stream) && !cudaGraphLaunch(executable, stream);
  if (!runs && rows == 1) _exit(3);
}

static void many() {
  for (int i = 1; i <= 1000; ++i) plain<<<i, 32>>>(4); // plain 5000 0
}

int main() {
  if (fork() == 0) {
    many();
    raise(SIGKILL);
  }
  wait(nullptr);

  cudaStream_t stream;
  cudaStreamCreate(&stream);
  for (unsigned rows : {1, 65536}) launches(rows, stream);
  std::thread threads[4];
  for (std::thread &thread : threads) thread = std::thread(many);
  for (std::thread &thread : threads) thread.join();

  // The error that this kernel leaves behind refuses nothing.
  fault<<<1, 1>>>(nullptr); // fault 1 0
  cudaDeviceSynchronize();
  plain<<<1, 32>>>(5);
}
