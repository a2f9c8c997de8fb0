// A macro of the absent header selects an assignment.
#include "config.h" // Absent: #define SMALL_BLOCKS 1
__global__ void k() {}
void run() {
  int threads = 2048;
#ifdef SMALL_BLOCKS
  threads = 256;
#endif
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which is set under an '#if' that a missing header may decide otherwise
}
