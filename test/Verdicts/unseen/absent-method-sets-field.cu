// A method whose result is used sets a field of an absent struct.
#include "cfg.h" // Absent: struct Cfg { int threads; bool tune(); }; tune sets threads to 256
__global__ void k() {}
void run(Cfg &c) {
  c.threads = 0;
  if (!c.tune()) return;
  k<<<1, c.threads>>>(); // OK: undecided, block.x depends on 'c.threads.x', which may be set by 'tune'
}
