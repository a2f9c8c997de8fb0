// Kernels that stay within their shared memory, or might. The faulty ones are in
// Cases/Inputs/kernels, where a GPU can run them.
// RUN: %lint %s --arch sm_90 --show-unlikely | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

__global__ void guarded(float *p) {
  __shared__ float tile[64];
  if (threadIdx.x < 64)
    tile[threadIdx.x] = p[threadIdx.x];
}
__global__ void returnsEarly(float *p) {
  __shared__ float tile[64];
  if (threadIdx.x >= 64)
    return;
  tile[threadIdx.x] = p[threadIdx.x];
}
__global__ void wraps(float *p) {
  __shared__ float lanes[32], warps[32];
  lanes[threadIdx.x & 31] = warps[threadIdx.x >> 5];
}
__global__ void byData(const int *bins) {
  __shared__ int counts[16];
  atomicAdd(&counts[bins[threadIdx.x]], 1);
}
__global__ void byArgument(float *p, int used) {
  __shared__ float tile[64];
  if (threadIdx.x < used)
    tile[threadIdx.x] = p[threadIdx.x];
}
__global__ void byFlagInData(float *p, const int *hasNext) {
  __shared__ float tile[1024];
  if (hasNext[threadIdx.x])
    p[threadIdx.x] = tile[threadIdx.x + 1];
}
void fixed(float *p, const int *bins, int used) {
  guarded<<<1, 1024>>>(p); // CHECK: L[[@LINE]]: ok:
  returnsEarly<<<1, 1024>>>(p); // CHECK: L[[@LINE]]: ok:
  wraps<<<1, 1024>>>(p); // CHECK: L[[@LINE]]: ok:
  byData<<<1, 1024>>>(bins); // CHECK: L[[@LINE]]: ok:
  byFlagInData<<<1, 1024>>>(p, bins); // CHECK: L[[@LINE]]: ok:
  byArgument<<<1, 1024>>>(p, used); // CHECK: L[[@LINE]]: ok:
}

__global__ void reduce(float *p) {
  extern __shared__ float sums[];
  sums[threadIdx.x] = p[threadIdx.x];
  for (int half = blockDim.x / 2; half > 0; half /= 2)
    if (threadIdx.x < half)
      sums[threadIdx.x] += sums[threadIdx.x + half];
}
__global__ void stage(float *p, int n) {
  extern __shared__ float row[];
  for (int i = threadIdx.x; i < n; i += blockDim.x)
    row[i] = p[i];
}
template <bool Stages> __global__ void byTemplate(float *p) {
  extern __shared__ float row[];
  if (Stages)
    row[threadIdx.x] = p[threadIdx.x];
}
__global__ void byFlag(float *p, bool stages) {
  extern __shared__ float row[];
  float *to = stages ? row : p;
  to[threadIdx.x] = 1;
}
void dynamic(float *p, int n, int bytes, bool stages) {
  if (n > 1024 || bytes > 4096)
    return;
  reduce<<<1, n, n * sizeof(float)>>>(p); // CHECK: L[[@LINE]]: ok:
  stage<<<1, 256, n * sizeof(float)>>>(p, n); // CHECK: L[[@LINE]]: ok:
  byTemplate<false><<<1, 256>>>(p); // CHECK: L[[@LINE]]: ok:
  byFlag<<<1, 256, stages ? 1024 : 0>>>(p, stages); // CHECK: L[[@LINE]]: ok:
  // The caller relates the bytes to the rest.
  stage<<<1, 256, bytes>>>(p, n); // CHECK: L[[@LINE]]: undecided: {{.*}} 'bytes', which is the caller's choice
  reduce<<<1, 256, bytes>>>(p); // CHECK: L[[@LINE]]: undecided: {{.*}} 'bytes', which is the caller's choice
}
