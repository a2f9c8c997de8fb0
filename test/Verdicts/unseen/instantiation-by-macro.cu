// An unseen macro adds an explicit instantiation.
#include "inst.h" // Absent: #define INSTANTIATE(f, n) template void f<n>()
__global__ void k() {}
template <int N> void go() {
  k<<<1, N>>>(); // BUG: undecided, block.x depends on 'N', which is a parameter of a template that is not instantiated
}
template void go<128>();
INSTANTIATE(go, 2048);
