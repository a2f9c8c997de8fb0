//===- AssumptionTest.cpp - Tests of reading assumptions ------------------===//

#include "launchlint/Rules/Assumption.h"
#include "gtest/gtest.h"

using namespace launchlint;

namespace {

Assumption parsed(const char *Text) {
  return llvm::cantFail(Assumption::parse(Text));
}

TEST(Assumption, ReadsEachComparison) {
  EXPECT_EQ(parsed("n <= 65,535").Max, 65535);
  EXPECT_EQ(parsed("n<4'096").Max, 4095);
  EXPECT_EQ(parsed("n >= 8").Min, 8);
  EXPECT_EQ(parsed("n > 8").Min, 9);
  EXPECT_EQ(parsed("n > 8").Max, INT64_MAX);
  EXPECT_EQ(parsed("n == 3").Min, 3);
  EXPECT_EQ(parsed("n == 3").Max, 3);
}

TEST(Assumption, ReadsAFormula) {
  EXPECT_EQ(parsed("dst->ne[1] * x.size( 0 ) <= 9").Subject,
            "dst->ne[1]*x.size(0)");
  EXPECT_EQ(parsed("(h - w + s) / s <= 9").Subject, "(h-w+s)/s");
  EXPECT_EQ(parsed("(n < 8 ? 1 : n) <= 9").Subject, "(n<8?1:n)");
}

TEST(Assumption, ReadsARelationAsADifference) {
  EXPECT_EQ(parsed("p->first < last").Subject, "(p->first)-(last)");
  EXPECT_EQ(parsed("first < last").Max, -1);
  EXPECT_EQ(parsed("first >= last").Min, 0);
}

TEST(Assumption, ReadsANumberOnTheLeft) {
  EXPECT_EQ(parsed("8 < n").Subject, "n");
  EXPECT_EQ(parsed("8 < n").Min, 9);
}

TEST(Assumption, SplitsAtTheLastOfTheWeakestOperators) {
  Assumption::Operation Top = Assumption::split("(a->n-x.size(-1)*2-c)");
  EXPECT_EQ(Top.Operator, '-');
  EXPECT_EQ(Top.Left, "a->n-x.size(-1)*2");
  EXPECT_EQ(Top.Right, "c");
  EXPECT_EQ(Assumption::split("(a+b)*(c+d)").Operator, '*');
  EXPECT_EQ(Assumption::split("min(a+b,8)").Operator, 0);
}

TEST(Assumption, RefusesWhatIsNoBound) {
  for (const char *Text :
       {"", "n", "n = 3", "n != 3", "1 <= n <= 3", "2 <= 3", "(n <= 3",
        "n * <= 3", "n <= + m", "n < 0", "n <= 99999999999999999999"})
    EXPECT_TRUE(llvm::errorToBool(Assumption::parse(Text).takeError())) << Text;
}

TEST(Assumption, NamesAWholeMember) {
  EXPECT_TRUE(Assumption::names("rows", "rows"));
  EXPECT_TRUE(Assumption::names("rows", "m.rows"));
  EXPECT_TRUE(Assumption::names("rows", "m->rows"));
  EXPECT_FALSE(Assumption::names("rows", "arrows"));
  EXPECT_FALSE(Assumption::names("m.rows", "rows"));
}

} // namespace
