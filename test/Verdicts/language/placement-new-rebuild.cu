// An object is destroyed and rebuilt in place.
#include <vector>
static __global__ void k() {}
struct Cfg { int t; explicit Cfg(int v) : t(v) {} };
int main() { std::vector<int> unused; Cfg c(0); c.~Cfg(); new (&c) Cfg(256);
  k<<<1, c.t>>>(); // OK: undecided, block.x depends on 'c.t', which may be set by code that did not resolve
}
