// An eight-bit counter is incremented past its top.
#include <cstdint>
static __global__ void k() {}
int main() { std::uint8_t seq = 255; ++seq;
  k<<<seq, 32>>>(); // BUG: fails (0, 1, 1) (32, 1, 1) 0
}
