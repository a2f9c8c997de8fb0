// A warp for each row. The spare warps of the last block return.
#include "program.h"

constexpr int kWarpsPerBlock = 4;

__device__ __forceinline__ float warpSum(float value) {
  for (int offset = 16; offset > 0; offset /= 2)
    value += __shfl_xor_sync(0xffffffff, value, offset);
  return value;
}

__global__ void softmaxRows(const float *logits, float *probs, int rows,
                            int cols) {
  const int row = blockIdx.y * kWarpsPerBlock + threadIdx.y;
  if (row >= rows)
    return;
  const float *x = logits + (size_t)row * cols;
  float sum = 0;
  for (int c = threadIdx.x; c < cols; c += warpSize)
    sum += expf(x[c]);
  sum = warpSum(sum);
  for (int c = threadIdx.x; c < cols; c += warpSize)
    probs[(size_t)row * cols + c] = expf(x[c]) / sum;
}

void softmax(const float *logits, float *probs, int rows, int cols) {
  const int blocks = (rows + kWarpsPerBlock - 1) / kWarpsPerBlock;
  softmaxRows<<<dim3(1, blocks), dim3(32, kWarpsPerBlock)>>>(logits, probs,
                                                             rows, cols);
}

void run_program(int rows, int cols) {
  auto values = randoms<float>((long)rows * cols);
  float *logits = upload(values), *probs = zeros<float>(values.size());
  while (again())
    softmax(logits, probs, rows, cols);
  for (long r = 0; r < rows; ++r) {
    double sum = 0;
    for (int c = 0; c < cols; ++c)
      sum += values[r * cols + c] = std::exp(values[r * cols + c]);
    for (int c = 0; c < cols; ++c)
      values[r * cols + c] /= sum;
  }
  expect(probs, values);
}
