// An absent exception class derives from the one caught.
#include "errors.h" // Absent: struct Oom : std::runtime_error
__global__ void k() {}
#include <stdexcept>
void run() {
  try { throw Oom("x"); }
  catch (const std::runtime_error &) {
    k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
  }
}
