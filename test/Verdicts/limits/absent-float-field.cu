// A field of an absent struct is floating.
#include "desc.h" // Absent: struct Desc { float n; };
__global__ void k() {}
#include <cmath>
void run() {
  Desc d;
  d.n = 100;
  int blocks = ceilf(d.n / 256);
  k<<<blocks, 256>>>(); // OK: can-fail (0, 1, 1) (256, 1, 1) 0
}
