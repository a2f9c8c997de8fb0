// The same absent field is read in two objects.
#include "layer.h" // Absent: struct Layer { int width; };
__global__ void k() {}
struct Conv : Layer { int w() const { return width; } };
void run(Conv &a, Conv &b) {
  if (a.w() < 1 || a.w() > 1024) return;
  k<<<1, b.w()>>>(); // BUG: undecided, block.x depends on 'width', which is not declared in sight (possible)
}
