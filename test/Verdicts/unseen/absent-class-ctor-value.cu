// An absent class is built from a number and converts to another.
#include "units.h" // Absent: struct WarpCount { WarpCount(int threads); operator int() const; } gives threads / 32
__global__ void k() {}
void run() {
  WarpCount w(4096);
  int n = w;
  k<<<1, n>>>(); // OK: undecided, block.x depends on 'w', which may be set by 'WarpCount'
}
