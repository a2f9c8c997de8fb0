// A macro at file scope names a function template.
#include "registry.h" // Absent: REGISTER(f) instantiates and registers f<float>
__global__ void k() {}
template <class T> void go() {
  k<<<1, 32>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 0
}
REGISTER(go);
