// Zero after bare macro.
#include "utils.h"
__global__ void k(int n = 0) {}
void f(int n) {
  size_t smem = 0; k<<<1,1>>>(); CUDA_POST_KERNEL_CHECK;
  k<<<1, 256, smem>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
