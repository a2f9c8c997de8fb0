// A report shows no name that only a model has.
// RUN: %lint %s | FileCheck %s
#include <torch/extension.h>

template <class T> __global__ void clear(int n) {
  extern __shared__ int slots[];
  slots[threadIdx.x] = n;
}

template <class T> void launch() { clear<T><<<1, 32>>>(0); }

// CHECK-DAG: warning: 'clear<at::Half>' uses dynamic shared memory
template void launch<at::Half>();
