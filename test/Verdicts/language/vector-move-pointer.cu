// An element pointer follows its buffer through a move.
#include <vector>
#include <utility>
static __global__ void k() {}
int main() { std::vector<int> a{0}; int *p = &a[0]; std::vector<int> b = std::move(a); *p = 256;
  k<<<1, b[0]>>>(); // OK: undecided, block.x depends on 'b', which may be written through another pointer
}
