#include "header.cuh"

__global__ void oneHot(const int *labels, float *out, int classes, float on,
                       float off) {
  const int row = blockIdx.y;
  const int k = blockIdx.x * blockDim.x + threadIdx.x;
  if (k < classes)
    out[(size_t)row * classes + k] = k == labels[row] ? on : off;
}
