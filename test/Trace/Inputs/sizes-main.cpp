// Drives sizes.cu. The analysis is not shown this file.
#include <cuda_runtime.h>

void rowsInTiles(float *, int), slices(float *, int), layers(float *, int);
void product(float *, int, int), elements(float *, int);
void tuned(float *), wide(float *), inMacro(float *);

int tunedBlock() { return 192; }

int main() {
  float *data;
  cudaMalloc(&data, 1 << 20);
  rowsInTiles(data, 100);
  rowsInTiles(data, 600000);
  slices(data, 2);
  slices(data, 16384);
  layers(data, 2);
  layers(data, 100);
  product(data, 4096, 32);
  elements(data, 0);
  tuned(data);
  wide(data);
  inMacro(data);
  cudaDeviceSynchronize();
}
