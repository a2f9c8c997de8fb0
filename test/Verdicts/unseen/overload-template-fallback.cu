// An absent alias picks the plain overload, not the template.
#include "types.h" // Absent: using real_t = float;
__global__ void k() {}
template <class T> int pick(T) { return 256; }
static int pick(float) { return 2048; }
void run(real_t x) {
  k<<<1, pick(x)>>>(); // BUG: undecided, block.x depends on 'pick(x)', which calls an overload that a type out of sight chooses
}
