// std::array::at throws for a large index.
#include <array>
#include <stdexcept>
static __global__ void k() {}
void run(int i) { std::array<int, 2> a{128, 256}; int t;
  try { t = a.at(i); } catch (const std::out_of_range &) { t = 2048; }
  k<<<1, t>>>(); // BUG: undecided, the number of threads depends on an exception, which is thrown out of sight
}
