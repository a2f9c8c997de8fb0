// An absent free function is called with two template arguments.
#include <cute/tensor.hpp> // Absent: cute::size<I>(s) is the I-th side
__global__ void k() {}
template <class S> void go(S s) {
  int a = cute::size<0>(s), b = cute::size<1>(s);
  if (a < 1 || a > 1024) return;
  k<<<1, b>>>(); // BUG: undecided, block.x depends on 'size<1>(s)', which is computed by code out of sight
}
void run(Shape s) { go(s); }
