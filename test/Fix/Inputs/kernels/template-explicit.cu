// Two instantiations, chosen by an `if` without braces, share one grid.
#include "program.h"

template <typename T, int kPerThread>
__global__ void reverseRows(const T *in, T *out, int cols) {
  const int64_t row = blockIdx.y;
  const int first = (blockIdx.x * blockDim.x + threadIdx.x) * kPerThread;
  const int stride = gridDim.x * blockDim.x * kPerThread;
  for (int col = first; col < cols; col += stride) {
#pragma unroll
    for (int k = 0; k < kPerThread; ++k)
      out[row * cols + col + k] = in[row * cols + cols - 1 - col - k];
  }
}

void flip(const int *in, int *out, int rows, int cols) {
  const dim3 grid(cols > 512 ? 2 : 1, rows);
  if (cols % 4 == 0)
    reverseRows<int, 4><<<grid, 64>>>(in, out, cols);
  else
    reverseRows<int, 1><<<grid, 64>>>(in, out, cols);
}

void run_program(int rows, int cols) {
  const auto values = randoms<int>((long)rows * cols);
  int *in = upload(values), *out = zeros<int>(values.size());
  while (again())
    flip(in, out, rows, cols);
  auto want = values;
  for (long r = 0; r < rows; ++r)
    for (int c = 0; c < cols; ++c)
      want[r * cols + c] = values[r * cols + cols - 1 - c];
  expect(out, want);
}
