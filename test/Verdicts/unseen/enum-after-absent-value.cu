// An enumerator follows one with an absent value.
#include "limits_cfg.h" // Absent: constexpr int kBaseThreads = 128;
__global__ void k() {}
enum { Threads = kBaseThreads, Next };
void run() {
  k<<<1, Threads>>>(); // OK: undecided, block.x depends on 'Threads.x', which is not declared in sight
  k<<<Next - 1, 32>>>(); // OK: undecided, grid.x depends on 'Next', which is not declared in sight
}
