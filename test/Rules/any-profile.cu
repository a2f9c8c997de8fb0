// On `any` the device's answers are those of any GPU.
// RUN: %lint %s | FileCheck %s
// RUN: %lint %s --arch sm_90 | FileCheck %s --check-prefix=SM90
static __global__ void k() {}
static __global__ void large() {}
static __global__ void all() {}

void fallback(int n) {
  cudaDeviceProp d;
  cudaGetDeviceProperties(&d, 0);
  if (d.sharedMemPerBlockOptin >= 100 * 1024) {
    cudaFuncSetAttribute(large, cudaFuncAttributeMaxDynamicSharedMemorySize, 100 * 1024);
    large<<<1, 256, 100 * 1024>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  } else {
    // SM90: L[[#@LINE+1]]: unreachable
    k<<<1, n>>>(); // CHECK-DAG: L[[#@LINE]]: can-fail:
  }
  if (d.sharedMemPerMultiprocessor < 100 * 1024 || d.regsPerBlock < 65536)
    k<<<1, 32>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void takesAll() {
  int bytes;
  cudaDeviceGetAttribute(&bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0);
  cudaFuncSetAttribute(all, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  all<<<1, 256, bytes>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  k<<<1, 256, bytes>>>();   // CHECK-DAG: L[[#@LINE]]: can-fail:
}
