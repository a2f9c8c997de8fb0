// An unseen macro skips a loop turn.
#include "util.h" // Absent: #define CONTINUE_IF(c) if (c) continue
__global__ void k() {}
void run() {
  for (int i = 0; i < 4; ++i) {
    CONTINUE_IF(i == 0);
    k<<<i, 256>>>(); // OK: undecided, grid.x depends on 'i', which may be set by 'CONTINUE_IF'
  }
}
