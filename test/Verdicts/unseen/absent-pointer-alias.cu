// An absent alias is a pointer type.
#include "types.h" // Absent: typedef int *IntPtr;
__global__ void k() {}
static void choose(IntPtr t) { *t = 256; }
void run() {
  int threads = 0;
  choose(&threads);
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'IntPtr'
}
