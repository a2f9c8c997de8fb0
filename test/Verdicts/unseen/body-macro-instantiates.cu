// A macro in a body calls a template that is also called directly.
#include "dispatch.h" // Absent: #define CALL_WITH(f, n) f<n>()
__global__ void k() {}
template <int N> static void go() {
  k<<<1, N>>>(); // BUG: undecided, block.x depends on 'N', which is a parameter of a template that is not instantiated
}
void run() { go<128>(); CALL_WITH(go, 2048); }
