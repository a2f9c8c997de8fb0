// An absent getter is called with two template arguments.
#include "shape.h" // Absent: Shape::extent<I>() is the I-th side
__global__ void k() {}
void run(const Shape &s) {
  int a = s.extent<0>(), b = s.extent<1>();
  if (a < 1 || a > 1024) return;
  k<<<1, b>>>(); // BUG: can-fail (1, 1, 1) (s.extent<1>(), 1, 1) 0
}
