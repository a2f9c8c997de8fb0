// A macro at file scope names a kernel template.
#include "inst.h" // Absent: INSTANTIATE(f, n) instantiates f<n>
__global__ void k() {}
template <int N> __global__ void kt() {}
INSTANTIATE(kt, 4);
void run() {
  kt<4><<<1, 32>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 0
}
