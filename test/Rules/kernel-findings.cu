// What the two rules about a kernel's body say, and at which input.
// RUN: %exits 1 launchlint %s --arch sm_90 --show-unlikely --fail-on warning | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

#include <algorithm>
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
__global__ void one(float *p, int n) {
  int i = INDEX;
  if (i < n)
    p[i] = 1;
}
void roundsDown(float *p, int n) {
  if (n >= 256)
    one<<<n / 256, 256>>>(p, n);
}
void clamped(float *p, int n) {
  one<<<std::min((n + 255) / 256, 1024), 256>>>(p, n);
}
void otherBlock(float *p, int n) {
  one<<<(n + 511) / 512, 256>>>(p, n);
}
void constant(float *p) {
  one<<<3, 256>>>(p, 1000);
}

__global__ void inclusive(float *p, int n) {
  int i = INDEX;
  if (i > n)
    return;
  p[i] = 1;
}
void offByOne(float *p, int n) {
  inclusive<<<(n + 255) / 256, 256>>>(p, n);
}

__global__ void stage(double *p) {
  extern __shared__ double row[];
  row[threadIdx.x] = p[threadIdx.x];
}
void noBytes(double *p) {
  stage<<<1, 256>>>(p);
}
void elements(double *p) {
  stage<<<1, 256, 256>>>(p);
}
void narrower(double *p) {
  stage<<<1, 256, 256 * sizeof(float)>>>(p);
}

__global__ void fixed(float *p) {
  __shared__ float tile[256];
  tile[threadIdx.x] = p[threadIdx.x];
}
void checkedBlock(float *p, int n, int threads) {
  if (threads <= 1024)
    fixed<<<(n + threads - 1) / threads, threads>>>(p);
}

// A row that is copied in vectors is a multiple of them.
__global__ void vectors(const float4 *p, int n) {
  extern __shared__ float4 quads[];
  for (int i = threadIdx.x; i * 4 < n; i += blockDim.x)
    quads[i] = p[i];
}
void wholeVectors(const float4 *p, int n) {
  if (n <= 4096)
    vectors<<<1, 256, n * sizeof(float)>>>(p, n);
}
