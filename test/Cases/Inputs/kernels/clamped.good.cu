#include "output.h"

#include <algorithm>
__global__ void fill(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  for (; i < n; i += gridDim.x * blockDim.x)
    out[i] = 1;
}

void run_case(long n) {
  if (n < 1 || n > 1000000)
    return;
  float *out = zeros(n);
  long blocks = std::min((n + 255) / 256, 1024L);
  fill<<<blocks, 256>>>(out, n);
  expectWritten(out, n);
}
