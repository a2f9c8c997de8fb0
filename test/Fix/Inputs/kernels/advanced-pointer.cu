// The kernel moves its pointer parameters to its own row.
#include "program.h"

__global__ void axpy_rows(const float *alpha, const float *x, float *y,
                          int cols) {
  x += (size_t)blockIdx.y * cols;
  y += (size_t)blockIdx.y * cols;
  const float a = alpha[blockIdx.y];

  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (col < cols)
    y[col] += a * x[col];
}

void batched_axpy(const float *alpha, const float *x, float *y, int rows,
                  int cols) {
  const int threads = 256;
  dim3 blocks((cols + threads - 1) / threads, rows);
  axpy_rows<<<blocks, threads>>>(alpha, x, y, cols);
}

void run_program(int rows, int cols) {
  const auto alpha = randoms<float>(rows);
  const auto x = randoms<float>((long)rows * cols);
  auto y = randoms<float>(x.size());
  float *d_alpha = upload(alpha), *d_x = upload(x), *d_y = upload(y);
  while (again())
    batched_axpy(d_alpha, d_x, d_y, rows, cols);
  for (size_t i = 0; i < y.size(); ++i)
    y[i] += alpha[i / cols] * x[i];
  expect(d_y, y);
}
