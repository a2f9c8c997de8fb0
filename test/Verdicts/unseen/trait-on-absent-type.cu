// A specialisation is chosen by an absent alias.
#include "types.h" // Absent: using real_t = float;
__global__ void k() {}
template <class T> struct Cfg { static constexpr int threads = 0; };
template <> struct Cfg<float> { static constexpr int threads = 256; };
void run(real_t *p) {
  k<<<1, Cfg<real_t>::threads>>>(); // OK: undecided, block.x depends on 'Cfg<real_t>::threads', which depends on a type that is not in sight
}
