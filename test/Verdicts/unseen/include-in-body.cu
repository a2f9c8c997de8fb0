// An absent file is included among the statements.
// Elsewhere: tuning.inc holds `threads = 256;`
__global__ void k() {}
void run() {
  int threads = 0;
#include "tuning.inc"
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by a macro out of sight
}
