// A specialisation is keyed by an absent enumerator.
#include "modes.h" // Absent: enum { MODE_FAST = 1 };
__global__ void k() {}
template <int M> struct Cfg { static constexpr int threads = 0; };
template <> struct Cfg<MODE_FAST> { static constexpr int threads = 256; };
void run() {
  k<<<1, Cfg<1>::threads>>>(); // OK: undecided, block.x depends on 'Cfg<1>::threads', which may be specialised out of sight
}
