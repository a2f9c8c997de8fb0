// An unseen macro skips a loop turn.
#include "util.h" // Absent: #define CONTINUE_IF(c) if (c) continue
__global__ void k() {}
void run() {
  for (int i = 0; i < 4; ++i) {
    CONTINUE_IF(i == 0);
    k<<<i, 256>>>(); // OK: undecided, grid.x may be kept within its limit by a test of 'CONTINUE_IF', which may be a check of it
  }
}
