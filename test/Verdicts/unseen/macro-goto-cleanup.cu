// An unseen macro jumps to a label.
#include "util.h" // Absent: #define TRY(x) if ((x) != 0) goto fallback
__global__ void k() {}
int fast();
void run() {
  TRY(fast());
  return;
fallback:
  k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
}
