// The grid is rounded up, and the kernel tests nothing.
#include "output.h"

__global__ void fill(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 1;
}

void run_case(long n) {
  if (n < 1 || n > 100000)
    return;
  float *out = zeros(n);
  fill<<<(n + 255) / 256, 256>>>(out, n); // BUG
  expectWritten(out, n);
}
