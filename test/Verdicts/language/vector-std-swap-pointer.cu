// An element pointer follows its buffer through std::swap.
#include <vector>
#include <utility>
static __global__ void k() {}
int main() { std::vector<int> front{256}, back{0}; int *p = &back[0]; std::swap(front, back); *p = 128;
  k<<<1, front[0]>>>(); // OK: undecided, block.x depends on 'front', which may be written through another pointer
}
