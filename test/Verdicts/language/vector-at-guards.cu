// vector::at refuses a large index before the launch.
#include <vector>
static __global__ void k() {}
void run(int i) { std::vector<int> v(8); v.at(i) = 1;
  k<<<1, 32 * i>>>(); // OK: ok (1, 1, 1) (i * 32, 1, 1) 0
}
