#include "output.h"

struct Shape { int rows, cols; };
__device__ int row() { return blockIdx.y * blockDim.y + threadIdx.y; }
__global__ void fill(float *out, Shape shape) {
  int y = row(), x = threadIdx.x;
  if (y >= shape.rows || x >= shape.cols)
    return;
  out[y * shape.cols + x] = 1;
}

void run_case(long n) {
  if (n < 8 || n > 4096)
    return;
  float *out = zeros(n * 32);
  Shape shape = {int(n), 32};
  dim3 grid(1, (n + 7) / 8);
  fill<<<grid, dim3(32, 8)>>>(out, shape);
  expectWritten(out, n * 32);
}
