// A block after an unseen macro runs at the end of the scope.
#include <folly/ScopeGuard.h> // Absent: SCOPE_EXIT { ... }; runs the block on leaving the scope
__global__ void k() {}
void run() {
  int threads = 256;
  SCOPE_EXIT { threads = 0; };
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'SCOPE_EXIT'
}
