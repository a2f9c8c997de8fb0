// The better overload is in the absent header.
#include "tuning.h" // Absent: int threadsFor(float *) returns 256
__global__ void k() {}
static int threadsFor(void *) { return 0; }
void run(float *p) {
  k<<<1, threadsFor(p)>>>(); // OK: undecided, block.x depends on 'threadsFor(p)', which may have a better overload in a missing header
}
