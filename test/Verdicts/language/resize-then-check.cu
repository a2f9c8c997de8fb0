// A vector is resized to the input, and its size is checked.
#include <vector>
static __global__ void k() {}
void run(int t) { std::vector<char> v; v.resize(t); if (v.size() > 1024) return;
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (t, 1, 1) 0
}
