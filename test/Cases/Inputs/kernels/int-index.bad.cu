// The size has 64 bits, and the index 32.
#include "output.h"

__global__ void fill(char *out, long n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = 1;
}

void run_case(long n) {
  if (n < 1 || n > 5000000000)
    return;
  char *out = zeroBytes(n);
  fill<<<(n + 1023) / 1024, 1024>>>(out, n); // BUG
  expectLastWritten(out, n);
}
