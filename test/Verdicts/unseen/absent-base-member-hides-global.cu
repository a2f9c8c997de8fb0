// A field of an absent base hides a global.
#include "layer.h" // Absent: struct Layer { int threads = 256; };
__global__ void k() {}
static const int threads = 0;
struct Conv : Layer {
  void go() {
    k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be a member of a base class out of sight
  }
};
void run(Conv &c) { c.go(); }
