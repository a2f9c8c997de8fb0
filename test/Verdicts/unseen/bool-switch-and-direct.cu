// A template is called directly and with a dispatched constant.
#include "static_switch.h" // Absent: BOOL_SWITCH(c, NAME, f) calls f with constexpr bool NAME = c
__global__ void k() {}
template <bool Wide> static void go() {
  if constexpr (Wide)
    k<<<1, 2048>>>(); // BUG: can-fail (1, 1, 1) (2048, 1, 1) 0
}
void warmup() { go<false>(); }
void run(bool wide) { BOOL_SWITCH(wide, kWide, [&] { go<kWide>(); }); }
