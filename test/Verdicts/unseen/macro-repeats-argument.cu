// An unseen macro evaluates its argument more than once.
#include "bench.h" // Absent: #define REPEAT(n, x) for (int r = 0; r < n; ++r) x
__global__ void k() {}
void run() {
  int threads = 256;
  REPEAT(3, threads *= 2);
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which may be set by 'REPEAT'
}
