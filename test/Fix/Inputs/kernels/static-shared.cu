// A scan whose carry lives in shared memory, and must start anew for each row.
#include "program.h"

namespace scan {

constexpr int kWidth = 64;

__global__ void __launch_bounds__(kWidth)
    inclusiveRows(const int *in, int *out, int cols) {
  __shared__ int buffer[kWidth];
  __shared__ int carry;
  const int lane = threadIdx.x;
  const size_t start = size_t(blockIdx.y) * cols;
  if (lane == 0)
    carry = 0;

  for (int chunk = 0; chunk < cols; chunk += kWidth) {
    const int col = chunk + lane;
    buffer[lane] = col < cols ? in[start + col] : 0;
    __syncthreads();
    for (int step = 1; step < kWidth; step *= 2) {
      const int left = lane >= step ? buffer[lane - step] : 0;
      __syncthreads();
      buffer[lane] += left;
      __syncthreads();
    }
    const int total = buffer[lane] + carry;
    if (col < cols)
      out[start + col] = total;
    __syncthreads();
    if (lane == kWidth - 1)
      carry = total;
  }
}

} // namespace scan

void cumulativeSum(const int *in, int *out, int rows, int cols,
                   cudaStream_t stream) {
  const dim3 grid(1, rows, 1);
  scan::inclusiveRows<<<grid, scan::kWidth, 0, stream>>>(in, out, cols);
}

void run_program(int rows, int cols) {
  auto values = randoms<int>((long)rows * cols);
  int *in = upload(values), *out = zeros<int>(values.size());
  while (again())
    cumulativeSum(in, out, rows, cols, nullptr);
  for (size_t i = 0; i < values.size(); ++i)
    values[i] += i % cols ? values[i - 1] : 0;
  expect(out, values);
}
