// A cast to an absent integer type.
#include "types.h" // Absent: typedef unsigned char u8;
__global__ void k() {}
void run() {
  int v = 4100;
  k<<<1, (u8)v>>>(); // OK: undecided, block.x depends on '(u8)v.x', which is computed by code out of sight
  k<<<1, static_cast<u8>(v)>>>(); // OK: undecided, block.x depends on 'static_cast<u8>(v).x', which is computed by code out of sight
  k<<<1, u8(v)>>>(); // OK: undecided, block.x depends on a value.x, which may be set by 'u8'
}
