// Narrow counters that wrap in other ways, and some that are safe.
#include <cstdint>
static __global__ void k() {}
bool isDue();
void after(int n) { std::uint8_t seq = 1; for (int i = 0; i < n; ++i) {
  k<<<seq, 32>>>(); // BUG: can-fail ((turn + 2) % 256, 1, 1) (32, 1, 1) 0
  seq = seq + 1; } }
void down(int n) { std::int8_t left = -1; for (int i = 0; i < n; ++i) { --left;
  k<<<1, -left>>>(); // BUG: can-fail (1, 1, 1) (0 - (((((turn * -1 + 126) % 256 + 256) % 256 - 1) % 256 + 256) % 256 - 128), 1, 1) 0
} }
void sometimes(int n) { std::uint8_t seq = 1; for (int i = 0; i < n; ++i) { if (isDue()) ++seq;
  k<<<seq, 32>>>(); // BUG: undecided, grid.x depends on 'isDue()', which is computed by code out of sight
} }
void offset(int n) { std::uint8_t seq = 0; for (int i = 0; i < n; ++i) { ++seq;
  k<<<seq + 1, 32>>>(); // OK: ok (((turn + 1) % 256 + 1) % 256 + 1, 1, 1) (32, 1, 1) 0
} }
void bounded(std::uint8_t n) { int turns = 0; for (std::uint8_t i = 0; i < n; ++i) {
  k<<<1, ++turns>>>(); // OK: ok (1, 1, 1) (1, 1, 1) 0
} }
