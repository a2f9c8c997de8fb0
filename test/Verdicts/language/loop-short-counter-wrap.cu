// A 16-bit counter wraps to zero in a long loop.
#include <cstdint>
static __global__ void k() {}
void run(int n) { std::uint16_t seq = 0; for (int i = 0; i < n; ++i) { seq += 1;
  k<<<seq, 32>>>(); // BUG: can-fail (((turn + 1) % 65536 + 1) % 65536, 1, 1) (32, 1, 1) 0
} }
