// Catch2's CHECK records a failure and goes on.
#include <catch2/catch.hpp> // Absent: CHECK does not leave the test
__global__ void k() {}
TEST_CASE("x") {
  int threads = 2048;
  CHECK(threads <= 1024);
  k<<<1, threads>>>(); // BUG: undecided, it is reached only if 'CHECK' returns
}
