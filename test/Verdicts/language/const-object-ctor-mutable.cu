// A const object's mutable cache is filled by a const method.
#include <functional>
static __global__ void k() {}
struct Plan { mutable int t = 0; int get() const { if (!t) t = 256; return t; } };
int main() { const Plan p; auto f = std::bind(&Plan::get, &p); f();
  k<<<1, p.t>>>(); // OK: undecided, block.x depends on 'p.t', which may be set by 'bind'
}
