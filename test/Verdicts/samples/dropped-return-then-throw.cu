#include <vendor/absent.h>
__global__ void work() {}
void start(int count) {
  auto const format = [] {
    if (sizeof(float) == 2) return VENDOR_FORMAT_SHORT;
    else if (sizeof(float) == 4) return VENDOR_FORMAT_WIDE;
    throw 1;
  }();
  work<<<1, count>>>(); // BUG: undecided, the number of threads may break a limit, but reaching the launch depends on code that did not parse, which may jump (possible)
}
