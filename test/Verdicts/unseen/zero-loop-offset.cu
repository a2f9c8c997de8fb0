// Zero loop offset.
#include "utils.h"
__global__ void k(int n = 0) {}
void f() { for (int i = 0; i < 4; i++) { TIC;
  k<<<1, 256 << i>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
} }
