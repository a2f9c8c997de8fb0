// A failed dynamic_cast to a reference throws.
#include <typeinfo>
static __global__ void k() {}
struct A { virtual ~A() {} }; struct B : A {}; struct C : A {};
int main() {
  C c; A &a = c; int t = 256;
  try { B &b = dynamic_cast<B &>(a); (void)b; } catch (const std::bad_cast &) { t = 2048; }
  k<<<1, t>>>(); // BUG: undecided, the number of threads depends on an exception, which is thrown out of sight
}
