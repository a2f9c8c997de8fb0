// A `__shared__` variable with an unknown member is as large as its known ones.
// RUN: %lint %s | FileCheck %s
#include <cub/cub.cuh>

static __global__ void k(float *out) {
  __shared__ union {
    cub::BlockReduce<float, 256>::TempStorage reduce;
    float tile[8192];
  } storage;
  out[0] = storage.tile[threadIdx.x];
}

void run(float *out, int n) {
  // CHECK: L[[#@LINE+1]]: warning: {{.*}} when 'n' is 4,097 or more
  k<<<1, 256, n * sizeof(float)>>>(out);
}
