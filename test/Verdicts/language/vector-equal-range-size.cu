// A vector is built from a pair of pointers.
#include <vector>
static __global__ void k() {}
int main() { int raw[3] = {1, 2, 3}; std::vector<int> v(raw, raw + 3); v.pop_back();
  k<<<1, v.size() * 512>>>(); // OK: undecided, block.x depends on 'v.size()', which may be set by 'pop_back'
}
