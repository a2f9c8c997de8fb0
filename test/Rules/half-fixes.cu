// A fix that is made on the host alone leaves work undone, whether or not the
// kernel tests a bound.
// RUN: %lint %s --arch sm_90 --single-file --disable all --enable grid-coverage \
// RUN:   | FileCheck %s --implicit-check-not=warning:

#include <algorithm>
__global__ void rowEach(float *p, int cols) {
  for (int c = threadIdx.x; c < cols; c += blockDim.x)
    p[blockIdx.y * cols + c] = 1;
}
__global__ void tiles(float *p, int cols) {
  p[blockIdx.y * cols + blockIdx.x * blockDim.x + threadIdx.x] = 1;
}
__global__ void guarded(float *p, int rows, int cols) {
  int r = blockIdx.y, c = blockIdx.x * blockDim.x + threadIdx.x;
  if (r < rows && c < cols)
    p[r * cols + c] = 1;
}
__global__ void strided(float *p, int rows) {
  for (int r = blockIdx.y; r < rows; r += gridDim.y)
    p[r] = 1;
}
__global__ void from(float *p, int first) { p[first + blockIdx.y] = 1; }
__global__ void folded(float *p) { p[blockIdx.z * 65535 + blockIdx.y] = 1; }
__global__ void transposed(float *p, int rows) {
  p[blockIdx.x * rows + blockIdx.y] = 1;
}

void clamped(float *p, int rows, int cols) {
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.y leaves indices of 'rowEach' with no thread when 'rows' is 65,536 or more
  rowEach<<<dim3(1, std::min(rows, 65535)), 128>>>(p, cols);
}
void clampedByTest(float *p, int rows, int cols) {
  dim3 grid(1, rows);
  if (grid.y > 65535)
    grid.y = 65535;
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.y leaves indices of 'rowEach' with no thread when 'rows' is 65,536 or more
  rowEach<<<grid, 128>>>(p, cols);
}
void clampedByDevice(float *p, int rows, int cols) {
  cudaDeviceProp prop;
  cudaGetDeviceProperties(&prop, 0);
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.y leaves indices of 'rowEach' with no thread when 'rows' is 65,536 or more
  rowEach<<<dim3(1, rows < prop.maxGridSize[1] ? rows : prop.maxGridSize[1]), 128>>>(p, cols);
}
void moved(float *p, int rows, int cols) {
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.y leaves indices of 'rowEach' with no thread when 'rows' is 2 or more
  rowEach<<<rows, 128>>>(p, cols);
}
void exchanged(float *p, int rows, int cols) {
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.x leaves indices of 'tiles' with no thread
  tiles<<<dim3(rows, (cols + 127) / 128), 128>>>(p, cols);
}
void exchangedWithBounds(float *p, int rows, int cols) {
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.{{[xy]}} leaves indices of 'guarded' with no thread
  guarded<<<dim3(rows, (cols + 127) / 128), 128>>>(p, rows, cols);
}

void inOrder(float *p, int rows, int cols) {
  tiles<<<dim3(cols / 128, rows), 128>>>(p, cols);
  transposed<<<dim3(cols, rows), 1>>>(p, rows);
}
void square(float *p, int n) { tiles<<<dim3(n / 128, n), 128>>>(p, n); }
void loops(float *p, int rows) {
  strided<<<dim3(1, std::min(rows, 65535)), 1>>>(p, rows);
}
void chunks(float *p, int rows, int cols) {
  for (int done = 0; done < rows; done += 65535)
    rowEach<<<dim3(1, std::min(rows - done, 65535)), 128>>>(p + done * cols, cols);
}
void oneChunk(float *p, int first, int left) {
  from<<<dim3(1, std::min(left, 65535)), 1>>>(p, first);
}
void folds(float *p, int rows) {
  folded<<<dim3(1, std::min(rows, 65535), (rows + 65534) / 65535), 1>>>(p);
}
void capacity(float *p, int rows, int cols) {
  rowEach<<<dim3(1, std::min(rows, 64)), 128>>>(p, cols);
}
