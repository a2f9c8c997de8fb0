#include "output.h"

__device__ float ofNextWarp(float value) {
  __shared__ float slots[32];
  if (threadIdx.x % 32 == 0)
    slots[threadIdx.x / 32] = value;
  __syncthreads();
  return slots[(threadIdx.x / 32 + 1) % ((blockDim.x + 31) / 32)];
}
__global__ void pass(float *out) { out[threadIdx.x] = ofNextWarp(1 + threadIdx.x); }

void run_case(long n) {
  if (n < 1 || n > 1024)
    return;
  float *out = zeros(n);
  pass<<<1, n>>>(out);
  expectWritten(out, n);
}
