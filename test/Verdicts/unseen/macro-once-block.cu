// An unseen macro runs its block exactly once.
#include "profile.h" // Absent: #define TIMED(name) for (Timer t(name); t.once();)
__global__ void k() {}
void run() {
  int threads = 0;
  TIMED("setup") { threads = 256; }
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'TIMED("setup")', which is computed by code out of sight
}
