#include "output.h"

__global__ void pair(float *out, int n) {
  extern __shared__ float first[];
  float *second = first + n;
  first[threadIdx.x] = 1;
  second[threadIdx.x] = 2;
  __syncthreads();
  out[threadIdx.x] = first[n - 1 - threadIdx.x] + second[n - 1 - threadIdx.x];
}

void run_case(long n) {
  if (n < 1 || n > 1024)
    return;
  float *out = zeros(n);
  pair<<<1, n, 2 * n * sizeof(float)>>>(out, n);
  expectWritten(out, n);
}
