#include "sizes.h"

__global__ void tile() {}

void launchTiles(int rows) { tile<<<dim3(1, tilesFor(rows)), 32>>>(); }

void neverCalled() { report(); }

void launchShape(Shape &shape) { tile<<<1, shape.rows>>>(); }

__global__ void apart();
cudaError_t launchApart(const int *width, int device) {
  cudaSetDevice(device);
  apart<<<1, *width>>>();
  return cudaSuccess;
}
