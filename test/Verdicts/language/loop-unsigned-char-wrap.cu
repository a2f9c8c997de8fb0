// A narrow counter wraps to zero in a long loop.
#include <cstdint>
static __global__ void k() {}
void run(int n) { std::uint8_t seq = 0; for (int i = 0; i < n; ++i) { ++seq;
  k<<<seq, 32>>>(); // BUG: can-fail (((turn + 1) % 256 + 1) % 256, 1, 1) (32, 1, 1) 0
} }
