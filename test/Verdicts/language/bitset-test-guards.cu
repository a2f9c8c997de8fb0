// bitset::test throws for a position beyond its size.
#include <bitset>
static __global__ void k() {}
void run(int w) { static std::bitset<32> seen; seen.set(w);
  k<<<1, 32 * w>>>(); // OK: undecided, the number of threads may be kept within its limit by a test of 'set', which is computed by the standard library
}
