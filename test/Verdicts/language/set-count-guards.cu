// A set lists the supported sizes.
#include <set>
static __global__ void k() {}
void run(int t) { static const std::set<int> good{128, 256}; if (!good.count(t)) return;
  k<<<1, t>>>(); // OK: undecided, the number of threads may be kept within its limit by a test of 'good.count(t)', which is computed by the standard library
}
