#include "output.h"

__global__ void reverse(float *out) {
  __shared__ float tile[1024];
  tile[threadIdx.x] = 1 + threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}

void run_case(long n) {
  if (n < 1 || n > 1024)
    return;
  float *out = zeros(n);
  reverse<<<1, n>>>(out);
  expectWritten(out, n);
}
