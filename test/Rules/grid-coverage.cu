// Launches that cover their kernel's indices, or might. The faulty ones are in
// Cases/Inputs/kernels, where a GPU can run them.
// RUN: %lint %s --arch sm_90 --show-unlikely | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

#include <algorithm>
#include <cassert>
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
__global__ void one(float *p, int n) {
  int i = INDEX;
  if (i < n)
    p[i] = 1;
}
__global__ void from(float *p, int first, int n) {
  int i = first + INDEX;
  if (i < n)
    p[i] = 1;
}

void roundedUp(float *p, int n) {
  one<<<(n + 255) / 256, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
  one<<<n / 256 + 1, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
  one<<<(n - 1) / 256 + 1, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
  one<<<n / 256 + (n % 256 != 0), 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
}
void multiple(float *p, int n) {
  assert(n % 256 == 0);
  one<<<n / 256, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
}
void masked(float *p, int n) {
  if (n & 255)
    return;
  one<<<n / 256, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
}
void tailByRemainder(float *p, int n) {
  if (n < 256)
    return;
  one<<<n / 256, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
  if (int rest = n % 256)
    one<<<1, rest>>>(p + n - rest, rest); // CHECK: L[[@LINE]]: ok:
}
void tailByOffset(float *p, int n) {
  if (n < 256)
    return;
  int blocks = n / 256;
  one<<<blocks, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
  from<<<1, 256>>>(p, blocks * 256, n); // CHECK: L[[@LINE]]: ok:
}
void chunks(float *p, int n) {
  for (int first = 0; first < n; first += 1024 * 256)
    from<<<std::min((n - first + 255) / 256, 1024), 256>>>(p, first, n); // CHECK: L[[@LINE]]: ok:
}
void clampNeverBites(float *p, int n) {
  if (n <= 1024 * 256)
    one<<<std::min((n + 255) / 256, 1024), 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
}
// The caller relates the two.
void gridIsGiven(float *p, int blocks, int n) {
  one<<<blocks, 256>>>(p, n); // CHECK: L[[@LINE]]: undecided: {{.*}} 'blocks', which is the caller's choice
}

__device__ int stride() { return gridDim.x * blockDim.x; }
__global__ void strides(float *p, int n) {
  for (int i = INDEX; i < n; i += stride())
    p[i] = 1;
}
__global__ void stridesByArgument(float *p, int n, int step) {
  int i = INDEX;
  while (i < n) {
    p[i] = 1;
    i += step;
  }
}
__global__ void stridesAfter(float *p, int n) {
  int i = INDEX;
  if (i >= n)
    return;
  do
    p[i] = 1;
  while ((i += 1024 * 256) < n);
}
__global__ void jumps(float *p, int n) {
  int i = INDEX;
again:
  if (i < n) {
    p[i] = 1;
    i += 1024 * 256;
    goto again;
  }
}
void clamped(float *p, int n) {
  int blocks = std::min((n + 255) / 256, 1024);
  strides<<<blocks, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
  stridesByArgument<<<blocks, 256>>>(p, n, 1024 * 256); // CHECK: L[[@LINE]]: ok:
  stridesAfter<<<blocks, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
  jumps<<<blocks, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
}

__global__ void four(float *p, int n) {
  int i = INDEX * 4;
  for (int j = 0; j < 4; ++j)
    if (i + j < n)
      p[i + j] = 1;
}
__global__ void twoApart(float *p, int n) {
  int i = blockIdx.x * blockDim.x * 2 + threadIdx.x;
  if (i < n)
    p[i] = 1;
  if (i + blockDim.x < n)
    p[i + blockDim.x] = 1;
}
__global__ void vectors(float *p, int n) {
  int i = INDEX;
  if (i < n)
    reinterpret_cast<float4 *>(p)[i] = float4();
}
void several(float *p, int n) {
  four<<<(n + 1023) / 1024, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
  twoApart<<<(n + 511) / 512, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
  vectors<<<(n + 1023) / 1024, 256>>>(p, n); // CHECK: L[[@LINE]]: ok:
}

__global__ void twoRows(float *p, int width, int height) {
  int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 32 + threadIdx.y;
  for (int i = 0; i < 32; i += 16)
    if (x < width && y < height)
      p[x + width * y + i * width] = 1;
}
__global__ void halo(float *to, const float *from, int n) {
  int i = INDEX;
  float value = i < n + 4 ? from[i] : 0;
  if (i < n)
    to[i] = value;
}
void tiles(float *p, const float *from, int n) {
  twoRows<<<dim3(32, 32), dim3(32, 16)>>>(p, 1024, 1024); // CHECK: L[[@LINE]]: ok:
  halo<<<(n + 255) / 256, 256>>>(p, from, n); // CHECK: L[[@LINE]]: ok:
}

// An argument that is not known costs the launch nothing.
int unseen();
void unknownBound(float *p) {
  one<<<4, 256>>>(p, unseen()); // CHECK: L[[@LINE]]: ok:
}
