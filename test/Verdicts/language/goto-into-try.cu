// Goto into try.
#include "utils.h"
__global__ void k(int n = 0) {}
void f(int n) { if (n) goto in; if (n > 3) goto in; try { foo(); in: bar(); } catch (...) { }
  k<<<1, 1>>>(); // OK: ok (1, 1, 1) (1, 1, 1) 0
}

