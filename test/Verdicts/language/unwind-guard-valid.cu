// A rollback guard makes a valid launch only during unwinding.
#include <stdexcept>
static __global__ void k() {}
struct Rollback { bool armed = true; ~Rollback() { if (armed)
  k<<<1, 32>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 0
} };
void commit(int n) { Rollback r; if (n > 100) throw std::runtime_error("big"); r.armed = false; }
