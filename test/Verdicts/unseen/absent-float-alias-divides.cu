// An absent type makes a division fractional.
#include "types.h" // Absent: typedef float real;
__global__ void k() {}
void run() {
  real n = 100;
  int blocks = ceil(n / 256);
  k<<<blocks, 256>>>(); // OK: undecided, grid.x depends on 'n / 256', which has a type that is not in sight
}
