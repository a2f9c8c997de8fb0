// The last vector crosses the end of the data.
#include "output.h"

__global__ void fill(float *out, int n) {
  int i = (blockIdx.x * blockDim.x + threadIdx.x) * 4;
  if (i < n)
    *reinterpret_cast<float4 *>(out + i) = make_float4(1, 1, 1, 1);
}

void run_case(long n) {
  if (n < 1 || n > 100000)
    return;
  float *out = zeros(n);
  fill<<<((n + 3) / 4 + 255) / 256, 256>>>(out, n); // BUG
  expectWritten(out, n);
}
