// A bound reference is written when the binder is called.
#include <functional>
static __global__ void k() {}
static void set(int &t, int v) { t = v; }
int main() {
  int t = 0;
  auto f = std::bind(set, std::ref(t), 2048);
  t = 256; f();
  k<<<1, t>>>(); // BUG: undecided, block.x depends on 't', which may be set by 'f()' through a kept pointer
}
