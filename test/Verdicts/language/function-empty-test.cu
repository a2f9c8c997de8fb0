// An assigned nullptr empties a std::function.
#include <functional>
static __global__ void k() {}
int main() {
  std::function<int()> f = [] { return 2048; };
  f = nullptr;
  k<<<1, f ? f() : 256>>>(); // OK: undecided, block.x depends on 'f', which is computed by the standard library
}
