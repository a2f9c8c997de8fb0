// The kernel loads its element before it tests the index.
#include "output.h"

__global__ void bump(volatile float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float old = out[i];
  if (i >= n)
    return;
  out[i] = old + 1;
}

void run_case(long n) {
  if (n < 1 || n > 100000)
    return;
  float *out = zeros(n);
  bump<<<(n - 1) / 128 + 1, 128>>>(out, n); // BUG
  expectWritten(out, n);
}
