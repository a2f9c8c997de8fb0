// An unseen macro evaluates a launching call only on a condition.
#include "util.h" // Absent: #define CALL_IF(c, call) if (c) call
__global__ void k() {}
static void go(int blocks) {
  k<<<blocks, 32>>>(); // OK: undecided, grid.x may break a limit, but reaching the launch depends on 'CALL_IF', which may not run its argument
}
void run() { int rest = 0; CALL_IF(rest > 0, go(rest)); go(1); }
