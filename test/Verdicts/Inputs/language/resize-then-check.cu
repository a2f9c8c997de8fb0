// A vector is resized to the input, and its size is checked.
#include <vector>
static __global__ void k() {}
void run(int t) { std::vector<char> v; v.resize(t); if (v.size() > 1024) return;
  k<<<1, t>>>(); // OK: undecided, the number of threads may be kept within its limit by a test of 'v.size()', which may be set by 'resize'
}
