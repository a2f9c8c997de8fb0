// A local of an absent floating type is assigned.
#include "types.h" // Absent: typedef float real;
__global__ void k() {}
#include <cmath>
void run() {
  real n;
  n = 100;
  int blocks = ceilf(n / 256);
  k<<<blocks, 256>>>(); // OK: undecided, grid.x depends on 'n / 256', which has a type that is not in sight
}
