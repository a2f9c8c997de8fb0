// A macro of the absent header removes an early return.
#include "config.h" // Absent: #define HAVE_GPU 1
__global__ void k() {}
void run() {
#if !HAVE_GPU
  return;
#endif
  k<<<1, 2048>>>(); // BUG: can-fail (1, 1, 1) (2048, 1, 1) 0
}
