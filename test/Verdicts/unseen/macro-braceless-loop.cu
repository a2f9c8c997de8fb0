// An unseen loop macro controls a statement without braces.
#include "util.h" // Absent: #define REP(i, n) for (int i = 0; i < n; ++i)
__global__ void k() {}
void run() {
  int threads = 256;
  REP(i, 3) threads *= 2;
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'REP(i, 3)', which is computed by code out of sight
}
