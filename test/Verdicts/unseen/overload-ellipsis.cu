// A fallback takes anything, and the absent header has the overload that is meant.
#include "tuning.h" // Absent: int threadsFor(float *) returns 256
__global__ void k() {}
static int threadsFor(...) { return 0; }
static int twice(long n) { return 2 * n; }
void run(float *p) {
  k<<<1, threadsFor(p)>>>(); // OK: undecided, block.x depends on 'threadsFor(p)', which may have a better overload in a missing header
  k<<<1, twice(1024)>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
