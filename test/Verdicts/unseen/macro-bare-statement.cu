// An unseen macro without arguments sets a local.
#include "util.h" // Absent: #define PICK_THREADS threads = 256
__global__ void k() {}
void run() {
  int threads = 0;
  PICK_THREADS;
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by a macro out of sight
}
