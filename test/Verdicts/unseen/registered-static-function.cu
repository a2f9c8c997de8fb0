// A macro at file scope registers a function that is also called.
#include "registry.h" // Absent: REGISTER_OP(name, f) lets a script call f with any int
__global__ void k() {}
static void go(int t) {
  k<<<1, t>>>(); // BUG: undecided, block.x depends on 't', which is passed by a call that was not followed
}
REGISTER_OP("go", go);
void warmup() { go(32); }
