// An unseen macro returns from the function.
#include "util.h" // Absent: #define RETURN_IF_ZERO(x) if ((x) == 0) return
__global__ void k() {}
void run(int n) {
  int blocks = n / 256;
  RETURN_IF_ZERO(blocks);
  k<<<blocks, 256>>>(); // OK: undecided, grid.x depends on 'blocks', which may be set by 'RETURN_IF_ZERO'
}
