// The number of blocks is rounded down, so the last elements are left out.
#include "program.h"

__global__ void squareKernel(const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    y[i] = x[i] * x[i];
}

void square(const float *x, float *y, int n) {
  const int threadsPerBlock = 256;
  int blocksPerGrid = n / threadsPerBlock;
  squareKernel<<<blocksPerGrid, threadsPerBlock>>>(x, y, n);
}

void run_program(int n, int) {
  auto values = randoms<float>(n);
  float *x = upload(values), *y = zeros<float>(n);
  while (again())
    square(x, y, n);
  for (float &value : values)
    value *= value;
  expect(y, values);
}
