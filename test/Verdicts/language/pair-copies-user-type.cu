// Copying a pair runs its member's copy constructor.
#include <utility>
static __global__ void k() {}
struct Ref { int *n; explicit Ref(int *p) : n(p) {} Ref(const Ref &o) : n(o.n) { ++*n; } };
int main() { int n = 0; std::pair<Ref, int> a(Ref(&n), 1); n = 0; auto b = a;
  k<<<n, 32>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 0
}
