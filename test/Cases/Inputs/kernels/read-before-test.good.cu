// The load follows the test.
#include "output.h"

__global__ void bump(volatile float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  float old = out[i];
  out[i] = old + 1;
}

void run_case(long n) {
  if (n < 1 || n > 100000)
    return;
  float *out = zeros(n);
  bump<<<(n - 1) / 128 + 1, 128>>>(out, n); // OK
  expectWritten(out, n);
}
