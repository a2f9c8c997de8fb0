// An unseen macro sets a local that is not among its arguments.
#include "util.h" // Absent: #define SETUP_LAUNCH(n) threads = 256; blocks = (n - 1) / 256 + 1
__global__ void k() {}
void run(int n) {
  int threads = 0, blocks = 0;
  SETUP_LAUNCH(n);
  k<<<blocks, threads>>>(); // OK: undecided, grid.x depends on 'blocks', which may be set by 'SETUP_LAUNCH'
}
