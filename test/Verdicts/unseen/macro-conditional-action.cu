// An unseen macro evaluates its last argument only on failure.
#include "util.h" // Absent: #define UNLESS(c, action) if (!(c)) action
__global__ void k() {}
#include <cstdlib>
void run(float *p) {
  UNLESS(p, exit(1));
  k<<<1, 2048>>>(); // BUG: undecided, the number of threads may break a limit, but reaching the launch depends on 'UNLESS', which may not run its argument
}
