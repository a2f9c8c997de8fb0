// std::find checks a size against a list.
#include <algorithm>
#include <vector>
static __global__ void k() {}
void run(int t) { const std::vector<int> good{128, 256}; if (std::find(good.begin(), good.end(), t) == good.end()) return;
  k<<<1, t>>>(); // OK: undecided, the number of threads may be kept within its limit by a test of 'std::find(good.begin(), good.end(), t) == good.end()', which is computed by the standard library
}
