// A field of an absent struct is narrower than the value.
#include "desc.h" // Absent: struct Desc { unsigned char lanes; };
__global__ void k() {}
void run(int n) {
  Desc d;
  d.lanes = n;
  k<<<1, d.lanes + 1>>>(); // OK: can-fail (1, 1, 1) (n + 1, 1, 1) 0
}
