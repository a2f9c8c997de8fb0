// Rows on grid.y, with blocks of two dimensions.
#include "program.h"
#include <algorithm>

__global__ void dilate(const unsigned char *src, unsigned char *dst, int width,
                       int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    int brightest = 0;
    for (int row = max(y - 1, 0); row <= min(y + 1, height - 1); ++row)
      brightest = max(brightest, src[(size_t)row * width + x]);
    dst[(size_t)y * width + x] = brightest;
  }
}

void dilateImage(const unsigned char *src, unsigned char *dst, int width,
                 int height) {
  dim3 block(32, 8);
  dim3 grid((width + block.x - 1) / block.x, (height + block.y - 1) / block.y);
  dilate<<<grid, block>>>(src, dst, width, height);
}

void run_program(int height, int width) {
  const long pixels = (long)height * width;
  const auto image = randoms<unsigned char>(pixels, 256);
  unsigned char *src = upload(image), *dst = zeros<unsigned char>(pixels);
  while (again())
    dilateImage(src, dst, width, height);
  auto want = image;
  for (long i = width; i < pixels; ++i) {
    want[i] = std::max(want[i], image[i - width]);
    want[i - width] = std::max(want[i - width], image[i]);
  }
  expect(dst, want);
}
