// The last elements are taken one by one.
#include "output.h"

__global__ void fill(float *out, int n) {
  int i = (blockIdx.x * blockDim.x + threadIdx.x) * 4;
  if (i + 3 < n)
    *reinterpret_cast<float4 *>(out + i) = make_float4(1, 1, 1, 1);
  else
    for (; i < n; ++i)
      out[i] = 1;
}

void run_case(long n) {
  if (n < 1 || n > 100000)
    return;
  float *out = zeros(n);
  fill<<<((n + 3) / 4 + 255) / 256, 256>>>(out, n); // OK
  expectWritten(out, n);
}
