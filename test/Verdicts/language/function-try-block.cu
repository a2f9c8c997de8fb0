// The handler of a constructor's function-try-block launches.
#include <stdexcept>
static __global__ void k() {}
struct Part { Part() { throw std::runtime_error("x"); } };
struct Whole { Part p; Whole() try : p() {} catch (...) {
  k<<<1, 32>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 0
} };
int main() { try { Whole w; } catch (...) {} }
