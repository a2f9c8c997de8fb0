// The first factor is widened.
#include "output.h"

__global__ void fill(char *out, size_t n) {
  size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = 1;
}

void run_case(long n) {
  if (n < 1 || n > 5000000000)
    return;
  char *out = zeroBytes(n);
  fill<<<(n + 1023) / 1024, 1024>>>(out, n); // OK
  expectLastWritten(out, n);
}
