// An absent trait is read for two different arguments.
#include "traits.h" // Absent: Traits<T>::threads is 256 for float and 2048 for double
__global__ void k() {}
void run() {
  int a = Traits<float>::threads, b = Traits<double>::threads;
  if (a < 1 || a > 1024) return;
  k<<<1, b>>>(); // BUG: undecided, block.x depends on 'threads', which is not declared in sight
}
