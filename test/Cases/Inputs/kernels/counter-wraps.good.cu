// The counter has 64 bits.
#include "output.h"

__global__ void fill(char *out, long n) {
  for (long i = long(blockIdx.x) * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    out[i] = 1;
}

void run_case(long n) {
  if (n < 1 || n > 2000000000)
    return;
  char *out = zeroBytes(n);
  fill<<<(n + 1023) / 1024, 1024>>>(out, n); // OK
  expectLastWritten(out, n);
}
