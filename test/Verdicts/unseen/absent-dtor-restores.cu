// The destructor of an absent class writes through a pointer.
#include "scoped.h" // Absent: AutoReset<T>(T *p, T v) sets *p and restores it on destruction
__global__ void k() {}
void run() {
  int threads = 256;
  { AutoReset<int> reset(&threads, 64); threads = 0; }
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by a destructor through a kept pointer
}
