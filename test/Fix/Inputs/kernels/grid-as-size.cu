// The kernel learns the size of the batch from gridDim.y.
#include "program.h"

constexpr int kFeatures = 32;

// From [batch, step, feature] to [step, batch, feature].
__global__ void toTimeMajor(const float *src, float *dst) {
  const size_t steps = gridDim.x, batch = gridDim.y;
  const size_t from = blockIdx.y * steps + blockIdx.x;
  const size_t to = blockIdx.x * batch + blockIdx.y;
  dst[to * kFeatures + threadIdx.x] = src[from * kFeatures + threadIdx.x];
}

void makeTimeMajor(const float *src, float *dst, int batch, int steps) {
  dim3 grid(steps, batch);
  toTimeMajor<<<grid, kFeatures>>>(src, dst);
}

void run_program(int batch, int steps) {
  const auto values = randoms<float>((long)batch * steps * kFeatures);
  float *src = upload(values), *dst = zeros<float>(values.size());
  while (again())
    makeTimeMajor(src, dst, batch, steps);
  auto want = values;
  for (long b = 0; b < batch; ++b)
    for (long t = 0; t < steps; ++t)
      for (int f = 0; f < kFeatures; ++f)
        want[(t * batch + b) * kFeatures + f] =
            values[(b * steps + t) * kFeatures + f];
  expect(dst, want);
}
