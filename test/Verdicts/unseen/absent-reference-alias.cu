// An absent alias is a reference type.
#include "types.h" // Absent: using IntRef = int &;
__global__ void k() {}
static void choose(IntRef t) { t = 256; }
void run() {
  int threads = 0;
  choose(threads);
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'IntRef'
}
