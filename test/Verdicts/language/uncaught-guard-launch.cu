// A guard launches only while an exception that the caller catches unwinds.
#include <stdexcept>
static __global__ void k() {}
struct Rollback { bool armed = true; ~Rollback() { if (armed)
  k<<<1, 2048>>>(); // BUG: can-fail (1, 1, 1) (2048, 1, 1) 0
} };
void commit(int n) { Rollback r; if (n > 100) throw std::runtime_error("big"); r.armed = false; }
