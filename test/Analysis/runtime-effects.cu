// RUN: %lint %s --arch sm_86 --sm-count 80 | FileCheck %s

__global__ void k() {}
__global__ void count(int *n);

void registered() {
  int blocks = 0, *mapped;
  cudaHostRegister(&blocks, sizeof blocks, 0);
  cudaHostGetDevicePointer(&mapped, &blocks, 0);
  blocks = 0;
  count<<<1, 1>>>(mapped);
  // CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}} 'blocks', which may be set by a kernel
  k<<<blocks, 1>>>();
}

void throughArguments(int threads) {
  int blocks = 0, *pointer = &blocks, tile = 32;
  void *arguments[] = {&pointer, &tile};
  cudaLaunchKernel((void *)count, 1, 1, arguments);
  // CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}} 'blocks', which may be set by a kernel
  k<<<blocks, 1>>>();
  // CHECK-DAG: L[[#@LINE+1]]: ok: k grid (1, 1, 1) block (32, 1, 1)
  k<<<1, tile>>>();
}

// An SM of this GPU holds two blocks of 768 threads, and only one of 1,024.
void suggested() {
  int blocks, threads;
  cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, k);
  // CHECK-DAG: L[[#@LINE+1]]: {{ok|undecided}}
  k<<<blocks, threads, threads * 64>>>();
  auto bytes = [](int size) { return size * 128; };
  cudaOccupancyMaxPotentialBlockSizeVariableSMem(&blocks, &threads, k, bytes);
  // CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}} block size, which depends on a callback
  k<<<blocks, threads, bytes(threads)>>>();
}

void sometimesCooperative(bool together) {
  cudaLaunchAttribute attribute;
  attribute.id = cudaLaunchAttributeCooperative;
  attribute.val.cooperative = together;
  cudaLaunchConfig_t config = {1000000, 32, 0, nullptr, &attribute, 1};
  // CHECK-DAG: L[[#@LINE+1]]: {{error|warning}}: {{.*}}[cooperative-size]
  cudaLaunchKernelEx(&config, k);
}
