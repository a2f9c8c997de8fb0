// A field of an absent base is assigned.
#include "layer.h" // Absent: struct Layer { int width; };
__global__ void k() {}
struct Conv : Layer {
  void go(int n) {
    if (width < 1 || width > 1024) return;
    width = n;
    k<<<1, width>>>(); // BUG: can-fail (1, 1, 1) (n, 1, 1) 0
  }
};
void run(Conv &c, int n) { c.go(n); }
