// GoogleTest, which the tests need, catches what an argument throws.
#include <gtest/gtest.h>
__global__ void k() {}
static void need(int n) { if (n < 0) throw 1; }
TEST(A, B) {
  EXPECT_THROW(need(-1), int);
  k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
