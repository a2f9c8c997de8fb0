// A throw in a for_each lambda skips the assignment after it.
#include <vector>
#include <algorithm>
static __global__ void k() {}
int main() { std::vector<int> v{1, 2}; int t = 256;
  try { std::for_each(v.begin(), v.end(), [](int x) { if (x == 2) throw 1; }); t = 2048; } catch (int) {}
  k<<<1, t>>>(); // OK: undecided, block.x depends on a callback, which is called by code out of sight
}
