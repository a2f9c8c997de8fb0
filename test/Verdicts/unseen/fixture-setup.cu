// A test fixture's SetUp is run by an absent framework.
#include <gtest/gtest.h> // Absent: SetUp runs before each TEST_F
__global__ void k() {}
static int threads = 0;
class Fix : public ::testing::Test { void SetUp() override { threads = 256; } };
TEST_F(Fix, Runs) {
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may have been set by an earlier call
}
