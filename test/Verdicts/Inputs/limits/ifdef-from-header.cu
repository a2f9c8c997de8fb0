// A macro of the absent header selects an assignment.
#include "config.h" // Absent: #define SMALL_BLOCKS 1
__global__ void k() {}
void run() {
  int threads = 2048;
#ifdef SMALL_BLOCKS
  threads = 256;
#endif
  k<<<1, threads>>>(); // OK: can-fail (1, 1, 1) (2048, 1, 1) 0
}
