// A field of an absent struct is an output argument.
#include "cfg.h" // Absent: struct Cfg { int threads; }; tune(Cfg &) sets threads to 256
__global__ void k() {}
void run() {
  Cfg c;
  c.threads = 0;
  tune(c);
  k<<<1, c.threads>>>(); // OK: undecided, block.x depends on 'c.threads.x', which may be set by 'tune'
}
