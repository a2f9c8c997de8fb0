// The launch is left out of the graph, and so runs before the array is cleared.
#include "output.h"

__global__ void fill(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = 1;
}

static void refill(float *out, int n, cudaStream_t stream) {
  cudaMemsetAsync(out, 0, n * sizeof(float), stream);
  fill<<<(n + 255) / 256, 256>>>(out, n); // BUG
}

void run_case(long n) {
  if (n < 1 || n > 100000)
    return;
  float *out = zeros(n);
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t runnable;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
  refill(out, n, stream);
  cudaStreamEndCapture(stream, &graph);
  cudaDeviceSynchronize();
  cudaGraphInstantiate(&runnable, graph, 0);
  cudaGraphLaunch(runnable, stream);
  expectWritten(out, n);
}
