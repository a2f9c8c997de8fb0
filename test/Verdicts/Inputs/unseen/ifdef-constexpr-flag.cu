// A macro of the absent header selects a constant.
#include "config.h" // Absent: #define USE_WIDE 1
__global__ void k() {}
#ifdef USE_WIDE
constexpr bool kWide = true;
#else
constexpr bool kWide = false;
#endif
void run() {
  if (kWide)
    k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
}
