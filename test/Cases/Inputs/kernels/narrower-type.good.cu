#include "output.h"

template <typename Sum> __global__ void reverse(float *out) {
  extern __shared__ __align__(8) unsigned char bytes[];
  Sum *tile = reinterpret_cast<Sum *>(bytes);
  tile[threadIdx.x] = 1 + threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}

void run_case(long n) {
  if (n < 1 || n > 1024)
    return;
  float *out = zeros(n);
  reverse<double><<<1, n, n * sizeof(double)>>>(out);
  expectWritten(out, n);
}
