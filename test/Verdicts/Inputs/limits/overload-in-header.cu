// The better overload is in the absent header.
#include "tuning.h" // Absent: int threadsFor(float *) returns 256
__global__ void k() {}
static int threadsFor(void *) { return 0; }
void run(float *p) {
  k<<<1, threadsFor(p)>>>(); // OK: fails (1, 1, 1) (0, 1, 1) 0
}
