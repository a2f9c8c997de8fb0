// A standard trait is asked about an absent alias.
#include "types.h" // Absent: using real_t = float;
__global__ void k() {}
#include <type_traits>
template <class T> void go(T *) {
  int threads = std::is_floating_point_v<T> ? 2048 : 256;
  k<<<1, threads>>>(); // BUG: undecided, the number of threads depends on 'std::is_floating_point_v<T>', which depends on a type that is not in sight
}
void run(real_t *p) { go(p); }
