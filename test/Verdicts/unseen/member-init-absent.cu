// A member initialiser uses an absent constant.
#include "cfg.h" // Absent: constexpr int kThreads = 2048;
__global__ void k() {}
struct Plan { int threads = 256; Plan() : threads(cfg::kThreads) {} };
void run() {
  Plan p;
  k<<<1, p.threads>>>(); // BUG: undecided, block.x depends on 'kThreads', which is not declared in sight
}
