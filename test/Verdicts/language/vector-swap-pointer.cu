// An element pointer follows its buffer through swap.
#include <vector>
static __global__ void k() {}
int main() { std::vector<int> a{256}, b{128}; int *p = &a[0]; a.swap(b); b[0] = 256; *p = 2048;
  k<<<1, b[0]>>>(); // BUG: undecided, block.x depends on 'b', which may be written through another pointer
}
