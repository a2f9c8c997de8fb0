// back() and an index name the same element.
#include <vector>
static __global__ void k() {}
int main() { std::vector<int> v{1, 2}; int &last = v.back(); v[1] = 256; last = 2048;
  k<<<1, v[1]>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
