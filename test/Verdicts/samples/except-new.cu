#include <array>
#include <new>
__global__ void k() {}
void run(size_t n) { try { auto *p = new std::array<float, 100000000>; } catch (const std::bad_alloc &) {
  k<<<1, 256>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
} }
