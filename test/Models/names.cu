// A report shows none of the reserved names of models and placeholders.
// RUN: %lint %s | FileCheck %s --implicit-check-not=__launchlint
#include <torch/extension.h>

template <class T> __global__ void clear(int n) {
  extern __shared__ int slots[];
  slots[threadIdx.x] = n;
}

template <class T> void launch() { clear<T><<<1, 32, 32 * sizeof(T)>>>(0); }

// CHECK: warning: 'clear<at::Half>' touches 128 bytes of dynamic shared memory, and the launch gives 64
template void launch<at::Half>();

// The name is the same where nothing needs the type's definition.
template <class T> __global__ void fill(T *) {}
// CHECK: ok: fill<at::BFloat16> grid
void fillAll(at::BFloat16 *p) { fill<<<1, 32>>>(p); }
