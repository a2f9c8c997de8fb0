// An unseen macro catches what its argument throws.
#include <gtest/gtest.h> // Absent: EXPECT_THROW catches
__global__ void k() {}
static void need(int n) { if (n < 0) throw 1; }
TEST(A, B) {
  EXPECT_THROW(need(-1), int);
  k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
}
