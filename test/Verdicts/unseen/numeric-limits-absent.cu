// numeric_limits of an absent integer type.
#include "types.h" // Absent: typedef unsigned char u8;
__global__ void k() {}
#include <limits>
void run(u8 *p) {
  k<<<1, std::numeric_limits<u8>::digits * 32>>>(); // OK: undecided, block.x depends on 'std::numeric_limits<u8>::digits', which depends on a type that is not in sight
}
