// A check macro is given a boolean that means failure.
#include "util.h" // Absent: #define CHECK_RET(failed) if (failed) return
__global__ void k() {}
void run(int n) {
  CHECK_RET(n < 1025);
  k<<<1, n>>>(); // BUG: undecided, the number of threads may be kept within its limit by a test of 'CHECK_RET', which may be a check of it (possible)
}
