// An unseen macro is the only way out of a loop.
#include "util.h" // Absent: #define BREAK_IF(c) if (c) break; bool converged();
__global__ void k() {}
void run() {
  while (true) { BREAK_IF(converged()); }
  k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
}
