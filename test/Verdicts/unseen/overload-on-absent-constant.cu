// An absent constant is the argument of overloads.
#include "types.h" // Absent: constexpr float kScale = 2;
__global__ void k() {}
static int pick(int) { return 0; }
static int pick(float) { return 256; }
void run() {
  k<<<1, pick(kScale)>>>(); // OK: undecided, block.x depends on 'pick(kScale).x', which is computed by code out of sight
}
