// An absent integer type wraps.
#include "types.h" // Absent: typedef unsigned char u8;
__global__ void k() {}
void run(int n) {
  u8 low = n;
  k<<<1, low + 1>>>(); // OK: undecided, block.x depends on 'low + 1.x', which is computed by code out of sight
}
