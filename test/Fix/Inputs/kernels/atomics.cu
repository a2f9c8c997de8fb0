// Histograms made with atomics, first in shared memory and then in global.
#include "program.h"

enum { BINS = 16, BLOCKS_PER_IMAGE = 2 };

__global__ void histogramKernel(const unsigned char *images, unsigned *counts,
                                unsigned *total, int pixels) {
  __shared__ unsigned local[BINS];
  const unsigned image = blockIdx.y;
  if (threadIdx.x < BINS)
    local[threadIdx.x] = 0;
  __syncthreads();

  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < pixels;
       i += gridDim.x * blockDim.x)
    atomicAdd(&local[images[(size_t)image * pixels + i] / BINS], 1u);
  __syncthreads();

  if (threadIdx.x < BINS) {
    atomicAdd(&counts[image * BINS + threadIdx.x], local[threadIdx.x]);
    atomicAdd(&total[threadIdx.x], local[threadIdx.x]);
  }
}

void histograms(const unsigned char *images, unsigned *counts, unsigned *total,
                int numImages, int pixels) {
  histogramKernel<<<dim3(BLOCKS_PER_IMAGE, numImages), 64>>>(images, counts,
                                                             total, pixels);
}

void run_program(int numImages, int pixels) {
  const auto images = randoms<unsigned char>((long)numImages * pixels, 256);
  std::vector<unsigned> counts((long)numImages * BINS), total(BINS);
  unsigned char *dImages = upload(images);
  unsigned *dCounts = upload(counts), *dTotal = upload(total);
  while (again())
    histograms(dImages, dCounts, dTotal, numImages, pixels);
  for (size_t i = 0; i < images.size(); ++i) {
    ++counts[i / pixels * BINS + images[i] / BINS];
    ++total[images[i] / BINS];
  }
  expect(dCounts, counts);
  expect(dTotal, total);
}
