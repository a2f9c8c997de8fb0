// Two shared_ptrs name one object.
#include <memory>
static __global__ void k() {}
struct Cfg { int t; };
int main() {
  auto a = std::make_shared<Cfg>(); auto b = a;
  a->t = 256; b->t = 2048;
  k<<<1, a->t>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
