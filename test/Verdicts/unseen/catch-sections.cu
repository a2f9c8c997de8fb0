// Sections of a test are alternatives.
#include <catch2/catch.hpp> // Absent: each SECTION runs in a fresh pass of the test
__global__ void k() {}
TEST_CASE("sizes") {
  int threads = 1024;
  SECTION("doubled") { threads *= 2; }
  SECTION("plain") {
    k<<<1, threads>>>(); // OK: undecided, block.x depends on 'SECTION("doubled")', which is computed by code out of sight
  }
}
