//===- RangeTest.cpp - Tests of interval arithmetic -----------------------===//

#include "launchlint/Symbolic/Range.h"
#include "gtest/gtest.h"
#include <cmath>
#include <vector>

using namespace launchlint;

namespace {

std::vector<Range> smallRanges() {
  std::vector<Range> Ranges;
  for (Int Lo = -5; Lo <= 5; ++Lo)
    for (Int Hi = Lo; Hi <= 5; ++Hi)
      Ranges.push_back({Lo, Hi});
  return Ranges;
}

/// Checks \p Kind against \p Concrete on every pair of small intervals.
void expectBounds(Op Kind, Int (*Concrete)(Int, Int)) {
  const std::vector<Range> Ranges = smallRanges();
  for (Range A : Ranges)
    for (Range B : Ranges) {
      Range Result = apply(Kind, {}, A, B);
      ASSERT_TRUE(Result.isPoint() || !A.isPoint() || !B.isPoint());
      for (Int X = A.Lo; X <= A.Hi; ++X)
        for (Int Y = B.Lo; Y <= B.Hi; ++Y)
          ASSERT_TRUE(Result.contains(Concrete(X, Y)))
              << "op " << int(Kind) << " on " << int(X) << " and " << int(Y);
    }
}

TEST(Range, BoundsArithmetic) {
  expectBounds(Op::Add, [](Int X, Int Y) { return X + Y; });
  expectBounds(Op::Sub, [](Int X, Int Y) { return X - Y; });
  expectBounds(Op::Mul, [](Int X, Int Y) { return X * Y; });
  expectBounds(Op::Div, [](Int X, Int Y) { return Y ? X / Y : 0; });
  expectBounds(Op::Rem, [](Int X, Int Y) { return Y ? X % Y : X; });
}

TEST(Range, BoundsBits) {
  expectBounds(Op::BitAnd, [](Int X, Int Y) { return X & Y; });
  expectBounds(Op::BitOr, [](Int X, Int Y) { return X | Y; });
  expectBounds(Op::BitXor, [](Int X, Int Y) { return X ^ Y; });
}

TEST(Range, BoundsComparisons) {
  expectBounds(Op::Min, [](Int X, Int Y) { return std::min(X, Y); });
  expectBounds(Op::Max, [](Int X, Int Y) { return std::max(X, Y); });
  expectBounds(Op::Less, [](Int X, Int Y) { return Int(X < Y); });
  expectBounds(Op::Equal, [](Int X, Int Y) { return Int(X == Y); });
}

TEST(Range, WrapsAsConversionsDo) {
  for (Int Lo = -300; Lo <= 300; Lo += 7)
    for (Int Width : {0, 1, 100, 300}) {
      Range From = {Lo, Lo + Width};
      Range Signed = apply(Op::Wrap, {8, true}, From);
      Range Unsigned = apply(Op::Wrap, {8, false}, From);
      for (Int X = From.Lo; X <= From.Hi; ++X)
        ASSERT_TRUE(Signed.contains(int8_t(X)) && Unsigned.contains(uint8_t(X)))
            << int(X);
    }
  EXPECT_TRUE(apply(Op::Wrap, UnsignedType, Range::point(-1)).is(UINT32_MAX));
}

TEST(Range, LosesItsBoundInsteadOfOverflowing) {
  Range Wide = SizeType.range();
  EXPECT_TRUE(Wide * Wide * Wide == Range::atLeast(0));
}

TEST(Range, KeepsTheOrderOfReals) {
  double Previous = -HUGE_VAL;
  for (double Value : {-1e9, -1.0, -1e-9, 0.0, 0.5, 1.0, 1e300}) {
    EXPECT_TRUE(encodeReal(Previous) < encodeReal(Value)) << Value;
    EXPECT_EQ(decodeReal(encodeReal(Value)), Value);
    Previous = Value;
  }
}

TEST(Range, RoundsToThePrecisionOfTheType) {
  Range Odd = Range::point(16777217);
  EXPECT_TRUE(apply(Op::FromInteger, FloatType, Odd).is(encodeReal(16777216)));
  EXPECT_TRUE(apply(Op::FromInteger, DoubleType, Odd).is(encodeReal(16777217)));
}

} // namespace
