// The counter of the stride loop wraps after its first turn.
#include "output.h"

__global__ void fill(char *out, long n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    out[i] = 1;
}

void run_case(long n) {
  if (n < 1 || n > 2000000000)
    return;
  char *out = zeroBytes(n);
  fill<<<(n + 1023) / 1024, 1024>>>(out, n); // BUG
  expectLastWritten(out, n);
}
