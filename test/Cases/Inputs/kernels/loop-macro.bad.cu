// The macro looks like a loop, and is none.
#include "output.h"

#define FOR_EACH(i, n) \
  if (int i = blockIdx.x * blockDim.x + threadIdx.x; i < (n))
template <typename T> __global__ void fill(T *out, int n) {
  FOR_EACH(i, n) out[i] = 1;
}

void run_case(long n) {
  if (n < 64 || n > 100000)
    return;
  float *out = zeros(n);
  int count = n;
  void *arguments[] = {&out, &count};
  cudaLaunchKernel((void *)fill<float>, count / 64, 64, arguments, 0, 0); // BUG
  expectWritten(out, n);
}
