// One explicit instantiation has an absent argument.
#include "cfg.h" // Absent: #define WIDE_BLOCK 2048
__global__ void k() {}
template <int N> void go() {
  k<<<1, N>>>(); // BUG: undecided, block.x depends on 'WIDE_BLOCK', which is not declared in sight
}
template void go<128>();
template void go<WIDE_BLOCK>();
