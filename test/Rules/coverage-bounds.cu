// The ways to write a bound, and where a size may come from.
// RUN: %lint %s --arch sm_90 --single-file --disable all --enable grid-coverage,shared-overrun \
// RUN:   | FileCheck %s --implicit-check-not=warning:

#include <vector>

__global__ void joined(float *p, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if ((x >= w) | (y >= h))
    return;
  p[y * w + x] = 0;
}
__global__ void halves(float *p, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n / 2)
    p[i] = 0;
}
__global__ void lesser(float *p, int n, int m) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < min(n, m))
    p[i] = 0;
}
__global__ void flat(float *p, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    p[i] = 0;
}
__global__ void counts(const int *bins, int *out) {
  extern __shared__ int seen[];
  seen[bins[threadIdx.x]] = 1;
  out[0] = seen[bins[0]];
}

void withOr(float *p, int w, int h) {
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.x leaves indices of 'joined' with no thread
  joined<<<dim3(w / 32, h), 32>>>(p, w, h);
}
void quotient(float *p, int n) {
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.x leaves indices of 'halves' with no thread
  halves<<<n / 512, 256>>>(p, n);
}
void minimum(float *p, int n, int m) {
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.x leaves indices of 'lesser' with no thread
  lesser<<<min(n, m) / 256, 256>>>(p, n, m);
}
void fromLoop(float *p, const std::vector<std::vector<float>> &parts) {
  int length = 0;
  for (const auto &part : parts)
    length = part.size();
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.x leaves indices of 'flat' with no thread
  flat<<<length / 256, 256>>>(p, length);
}
void loadedIndex(const int *bins, int *out, int bytes) { counts<<<1, 256, bytes % 4096>>>(bins, out); }
