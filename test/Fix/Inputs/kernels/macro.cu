// Macros read blockIdx, and one of them is the head of a loop.
#include "program.h"

#define PLANE (blockIdx.y)
#define FOR_EACH_PIXEL(i, count)                                               \
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < (count);             \
       i += blockDim.x * gridDim.x)

__global__ void scale_planes_kernel(const float *x, const float *gain, float *y,
                                    int pixels) {
  FOR_EACH_PIXEL(i, pixels) {
    size_t at = (size_t)PLANE * pixels + i;
    y[at] = gain[PLANE] * x[at];
  }
}

void scale_planes(const float *x, const float *gain, float *y, int planes,
                  int pixels) {
  dim3 grid(2, planes);
  scale_planes_kernel<<<grid, 128>>>(x, gain, y, pixels);
}

void run_program(int planes, int pixels) {
  auto values = randoms<float>((long)planes * pixels);
  const auto gain = randoms<float>(planes);
  float *x = upload(values), *d_gain = upload(gain);
  float *y = zeros<float>(values.size());
  while (again())
    scale_planes(x, d_gain, y, planes, pixels);
  for (size_t i = 0; i < values.size(); ++i)
    values[i] *= gain[i / pixels];
  expect(y, values);
}
