// A rollback guard launches when a library call throws.
#include <string>
static __global__ void k() {}
struct Rollback { bool armed = true; ~Rollback() { if (armed)
  k<<<1, 2048>>>(); // BUG: can-fail (1, 1, 1) (2048, 1, 1) 0
} };
int main() { try { Rollback r; std::stoi("x"); r.armed = false; } catch (...) {} }
