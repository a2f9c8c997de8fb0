#include "errors.h" // Absent. Its CHECK_ERROR throws when the condition is true.
__global__ void k() {}
void run(int n) {
  CHECK_ERROR(n > 1024, "too many");
  k<<<1, n>>>(); // OK: undecided, the number of threads may be kept within its limit by a test of 'CHECK_ERROR', which may be a check of it
}
