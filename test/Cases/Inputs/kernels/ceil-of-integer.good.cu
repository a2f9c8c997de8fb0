#include "output.h"

#include <cmath>
__global__ void fill(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = 1;
}

void run_case(long n) {
  if (n < 128 || n > 100000)
    return;
  float *out = zeros(n);
  int blocks = ceil(n / 128.0);
  fill<<<blocks, 128>>>(out, n);
  expectWritten(out, n);
}
