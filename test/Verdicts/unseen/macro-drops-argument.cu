// An unseen macro does not evaluate its argument.
#include "debug.h" // Absent: #define DEBUG_ONLY(x) in a release build
__global__ void k() {}
void run() {
  int threads = 2048;
  DEBUG_ONLY(threads = 32);
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which may be set by 'DEBUG_ONLY'
}
