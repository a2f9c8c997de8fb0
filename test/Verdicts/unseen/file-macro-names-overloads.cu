// A macro at file scope names an overloaded function.
#include "registry.h" // Absent: REGISTER(f, n) registers the overload with n parameters
__global__ void k() {}
void go(int) {
  k<<<1, 32>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 0
}
void go(int, int) {}
REGISTER(go, 2);
