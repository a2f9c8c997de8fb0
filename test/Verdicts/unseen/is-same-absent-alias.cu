// An absent name is an alias of float.
#include "types.h" // Absent: using real_t = float;
__global__ void k() {}
#include <type_traits>
void run(real_t *p) {
  if constexpr (std::is_same<real_t, float>::value)
    k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
}
