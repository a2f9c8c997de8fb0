// A size is checked by the length of its text.
#include <string>
static __global__ void k() {}
void run(int t) { if (std::to_string(t).size() > 3) return;
  k<<<1, t>>>(); // OK: undecided, the number of threads may be kept within its limit by a test of 'std::to_string(t).size()', which is computed by the standard library
}
