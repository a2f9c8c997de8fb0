// An unseen macro runs its argument in a child process.
#include <gtest/gtest.h> // Absent: EXPECT_DEATH forks
__global__ void k() {}
#include <cstdlib>
TEST(A, B) {
  EXPECT_DEATH(abort(), "");
  k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
}
