// RUN: %lint %s --arch sm_90 --single-file --disable all --enable missing-bounds-check \
// RUN:   | FileCheck %s --implicit-check-not=warning:

#include <cmath>

__global__ void fill(float *p) { p[blockIdx.x * blockDim.x + threadIdx.x] = 0; }
void roundings(float *p, int n, int m, int k) {
  // CHECK-DAG: L[[@LINE+1]]: warning: 'fill' writes past the end of its data when 'n' is 255 or less
  fill<<<(n + 256 - 1) / 256, 256>>>(p);
  // CHECK-DAG: L[[@LINE+1]]: warning: 'fill' writes past the end of its data when 'm' is 255 or less
  fill<<<m / 256 + (m % 256 != 0), 256>>>(p);
  // CHECK-DAG: L[[@LINE+1]]: warning: 'fill' writes past the end of its data when 'k' is
  fill<<<ceil(k / 256.0), 256>>>(p);
}
void exact(float *p, int n) { fill<<<n / 256, 256>>>(p); }
void multiple(float *p, int n) {
  if (n % 256 == 0)
    fill<<<(n + 255) / 256, 256>>>(p);
}
void padded(int n) {
  int blocks = (n + 255) / 256;
  float *p;
  cudaMalloc(&p, blocks * 256 * sizeof(float));
  fill<<<blocks, 256>>>(p);
}

__global__ void early(float *p, const float *scale, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  // CHECK-DAG: L[[@LINE+1]]: note: this reads at index
  float factor = scale[row];
  // CHECK-DAG: L[[@LINE+1]]: note: this is likely: the kernel tests this index for its other work
  if (row < rows && col < cols)
    p[row * cols + col] *= factor;
}
__global__ void clamps(float *p, int n) { p[min(blockIdx.x * blockDim.x + threadIdx.x, n - 1)] = 0; }
__global__ void slotEach(float *p) { p[blockIdx.x] = 0; }
void kernels(float *p, int rows, int cols) {
  // CHECK-DAG: L[[@LINE+1]]: warning: 'early' reads past the end of its data when 'rows'
  early<<<dim3((cols + 15) / 16, (rows + 15) / 16), dim3(16, 16)>>>(p, p, rows, cols);
  clamps<<<(rows + 255) / 256, 256>>>(p, rows);
  slotEach<<<(rows + 255) / 256, 256>>>(p);
}

__global__ void pairs(float *p, int n) {
  int i = 2 * (blockIdx.x * blockDim.x + threadIdx.x);
  if (i < n)
    p[i] = p[i + 1] = 0;
}
__global__ void neighbour(float *p, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    p[i] = p[i + 1];
}
void groups(float *p, int n) {
  // CHECK-DAG: L[[@LINE+2]]: warning: 'pairs' writes past the end of its data
  // CHECK-DAG: L[[@LINE+1]]: note: this is only possible: the size may always be a multiple of 2
  pairs<<<(n + 511) / 512, 256>>>(p, n);
  neighbour<<<(n + 255) / 256, 256>>>(p, n);
}
