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
    k<<<1, 2048>>>(); // BUG: undecided, the number of threads may break a limit, but reaching the launch depends on 'kWide', which is a default that a missing header may replace
}
