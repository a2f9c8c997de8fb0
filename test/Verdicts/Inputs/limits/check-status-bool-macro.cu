// A check macro is given a boolean that means failure.
#include "util.h" // Absent: #define CHECK_RET(failed) if (failed) return
__global__ void k() {}
void run(int n) {
  CHECK_RET(n < 1025);
  k<<<1, n>>>(); // BUG: ok (1, 1, 1) (n, 1, 1) 0
}
