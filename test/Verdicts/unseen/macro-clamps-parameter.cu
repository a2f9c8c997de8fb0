// An unseen macro assigns to a parameter that was not read before.
#include "util.h" // Absent: #define CLAMP(x, lo, hi) x = x < lo ? lo : x > hi ? hi : x
__global__ void k() {}
void run(int threads) {
  CLAMP(threads, 1, 1024);
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'CLAMP'
}
