// A mode takes the place of the opt-in, and 10.7 has an oversized one.
// RUN: %lint %s | FileCheck %s
// RUN: %lint %s --arch sm_107 | FileCheck %s
// RUN: %lint %s --arch sm_90 | FileCheck %s --check-prefix=SM90
static __global__ void a() {}
static __global__ void b() {}
static __global__ void c() {}
static __global__ void d() {}
static __global__ void e() {}

void onKernel() {
  cudaFuncSetAttribute(a, cudaFuncAttributeSharedMemoryMode, cudaSharedMemoryModeAllowOversizedSharedMemory);
  cudaFuncSetAttribute(a, cudaFuncAttributeMaxDynamicSharedMemorySize, 1024);
  // SM90: L[[#@LINE+1]]: can-fail:
  a<<<1, 32, 327 * 1024>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  a<<<1, 32, 328 * 1024>>>(); // CHECK-DAG: L[[#@LINE]]: fails:
}

void onLaunch() {
  cudaLaunchAttribute attribute;
  attribute.id = cudaLaunchAttributeSharedMemoryMode;
  attribute.val.sharedMemoryMode = cudaSharedMemoryModeAllowNonPortable;
  cudaLaunchConfig_t config = {1, 32, 200 * 1024, 0, &attribute, 1};
  cudaLaunchKernelEx(&config, b); // CHECK-DAG: L[[#@LINE]]: ok:
  config.dynamicSmemBytes = 300 * 1024;
  cudaLaunchKernelEx(&config, b); // CHECK-DAG: L[[#@LINE]]: fails:
  attribute.val.sharedMemoryMode = cudaSharedMemoryModePreferOversizedSharedMemory;
  cudaLaunchKernelEx(&config, b); // CHECK-DAG: L[[#@LINE]]: ok:
}

void anOptInIsNotEnough() {
  cudaFuncSetAttribute(c, cudaFuncAttributeMaxDynamicSharedMemorySize, 300 * 1024);
  c<<<1, 32, 300 * 1024>>>(); // CHECK-DAG: L[[#@LINE]]: fails:
  d<<<1, 32, 300 * 1024>>>(); // CHECK-DAG: L[[#@LINE]]: fails:
}

void setUp() {
  cudaFuncSetAttribute(e, cudaFuncAttributeSharedMemoryMode, cudaSharedMemoryModeAllowOversizedSharedMemory);
}
void afterSetUp() {
  e<<<1, 32, 300 * 1024>>>(); // CHECK-DAG: L[[#@LINE]]: can-fail:
}
