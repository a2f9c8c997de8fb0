// Two overloads in sight are chosen by an absent alias.
#include "types.h" // Absent: using real_t = float;
__global__ void k() {}
static int pick(float *) { return 256; }
static int pick(void *) { return 0; }
void run(real_t *p) {
  k<<<1, pick(p)>>>(); // OK: undecided, block.x depends on 'pick(p)', which calls an overload that a type out of sight chooses
}
