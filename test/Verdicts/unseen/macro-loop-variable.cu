// A loop macro sets a variable that was declared before.
#include "loops.h" // Absent: #define FOR_RANGE(i, a, b) for (i = a; i < b; ++i)
__global__ void k() {}
void run() {
  int i = 0;
  FOR_RANGE(i, 1, 8) {
    k<<<i, 256>>>(); // OK: undecided, grid.x depends on 'i', which may be set by 'FOR_RANGE'
  }
}
