// An unseen macro defers its argument.
#include "defer.h" // Absent: DEFER(x) runs x on leaving the scope
__global__ void k() {}
void run() {
  int threads = 256;
  DEFER(threads = 0);
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'DEFER'
}
