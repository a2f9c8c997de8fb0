// One block is clamped to the limit, and the kernel has no loop.
#include "output.h"

__global__ void fill(float *out, int n) {
  int i = threadIdx.x;
  if (i < n)
    out[i] = 1;
}

void run_case(long n) {
  if (n < 1 || n > 8192)
    return;
  float *out = zeros(n);
  fill<<<1, n < 1024 ? n : 1024>>>(out, n); // BUG
  expectWritten(out, n);
}
