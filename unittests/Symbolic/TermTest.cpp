//===- TermTest.cpp - Tests of terms and of solving them ------------------===//

#include "launchlint/Symbolic/Overflow.h"
#include "launchlint/Symbolic/Solver.h"
#include "gtest/gtest.h"
#include <random>

using namespace launchlint;

namespace {

class Symbolic : public testing::Test {
protected:
  const Term *input(const char *Name, Range Bounds = {1, INT32_MAX}) {
    Symbol S;
    S.Name = Name;
    return T.symbol(S, Bounds);
  }

  const Term *number(Int Value) { return T.constant(Value); }

  static int64_t valueOf(const Term *Formula, const Assignment &Values) {
    Range Result = evaluate(Formula, Values);
    EXPECT_TRUE(Result.isPoint()) << toString(Formula);
    return int64_t(Result.Lo);
  }

  TermFactory T;
};

TEST_F(Symbolic, SharesEqualTerms) {
  const Term *N = input("n");
  EXPECT_EQ(T.add(N, number(1)), T.add(N, number(1)));
  EXPECT_NE(N, input("n"));
}

TEST_F(Symbolic, Simplifies) {
  const Term *N = input("n"), *IsSmall = T.less(N, number(8));
  EXPECT_EQ(T.mul(number(6), number(7)), number(42));
  EXPECT_EQ(T.add(N, number(0)), N);
  EXPECT_EQ(T.mul(N, number(1)), N);
  EXPECT_EQ(T.wrap(N, UnsignedType), N);
  EXPECT_EQ(T.less(N, number(0)), number(0));
  EXPECT_EQ(T.ite(IsSmall, N, N), N);
  EXPECT_EQ(T.negate(T.negate(IsSmall)), IsSmall);
}

TEST_F(Symbolic, SimplifyingKeepsTheValue) {
  const Op Kinds[] = {Op::Add, Op::Sub, Op::Mul,  Op::Div,   Op::Rem,
                      Op::Min, Op::Max, Op::Less, Op::Equal, Op::BitAnd};
  const Term *X = input("x", {-4, 4});
  const Term *Leaves[] = {X, number(-1), number(0), number(1), number(3)};
  auto Check = [&](Op Inner, const Term *A, Op Outer, const Term *B) {
    const Term *Made = T.make(Outer, {T.make(Inner, {X, A}), B});
    for (Int Value = -4; Value <= 4; ++Value) {
      auto At = [&](const Term *Leaf) {
        return Range::point(Leaf == X ? Value : Leaf->value());
      };
      Range Plain = apply(Outer, {}, apply(Inner, {}, At(X), At(A)), At(B));
      EXPECT_EQ(valueOf(Made, {{X, Value}}), int64_t(Plain.Lo))
          << toString(Made) << " at " << int(Value);
    }
  };
  for (Op Inner : Kinds)
    for (Op Outer : Kinds)
      for (const Term *A : Leaves)
        for (const Term *B : Leaves)
          Check(Inner, A, Outer, B);
}

TEST_F(Symbolic, PrintsOnlyTheParenthesesThatAreNeeded) {
  const Term *A = input("a"), *B = input("b");
  EXPECT_EQ(toString(T.div(T.add(A, number(7)), number(8))), "(a + 7) / 8");
  EXPECT_EQ(toString(T.sub(A, T.div(B, A))), "a - b / a");
  EXPECT_EQ(toString(T.lessEqual(B, A)), "a >= b");
}

TEST_F(Symbolic, AConditionNarrowsRanges) {
  const Term *N = input("n"),
             *IsSmall = T.less(T.add(N, number(5)), number(50));
  Solver Prover(T);
  EXPECT_TRUE(Prover.rangeOf(N, IsSmall) == (Range{1, 44}));
  EXPECT_TRUE(Prover.isRefutedByRanges(T.both(IsSmall, T.less(number(44), N))));
}

TEST_F(Symbolic, ASignedSumOverflows) {
  const Term *N = input("n"), *Sum = T.add(N, number(255));
  OverflowModel Model(T);
  const Term *Fits = Model.fits(T.wrap(Sum, IntType));
  EXPECT_EQ(Model.ideal(T.wrap(Sum, IntType)), Sum);
  EXPECT_EQ(valueOf(Fits, {{N, INT32_MAX - 255}}), 1);
  EXPECT_EQ(valueOf(Fits, {{N, INT32_MAX - 254}}), 0);
}

TEST_F(Symbolic, BecomingUnsignedIsNoOverflow) {
  const Term *N = input("n");
  const Term *Difference = T.wrap(T.sub(N, number(2)), UnsignedType);
  OverflowModel Model(T);
  EXPECT_EQ(valueOf(Model.fits(Difference), {{N, 1}}), 1);
  EXPECT_EQ(valueOf(Model.ideal(Difference), {{N, 1}}), UINT32_MAX);
}

TEST_F(Symbolic, ABranchThatIsNotTakenCannotOverflow) {
  const Term *N = input("n");
  const Term *Square =
      T.ite(T.less(N, number(50000)), T.wrap(T.mul(N, N), IntType), number(1));
  const Term *Fits = OverflowModel(T).fits(Square);
  EXPECT_EQ(valueOf(Fits, {{N, 46341}}), 0);
  EXPECT_EQ(valueOf(Fits, {{N, 50000}}), 1);
}

TEST_F(Symbolic, FindsTheSmallestWitness) {
  const Term *N = input("n");
  const Term *TooTall =
      T.less(number(65535), T.div(T.add(N, number(7)), number(8)));
  const Term *InThousands =
      T.equal(T.make(Op::Rem, {N, number(1000)}), number(0));
  Solver Prover(T);
  EXPECT_EQ(valueOf(N, Prover.smallest(TooTall, N).Values), 524281);
  EXPECT_EQ(valueOf(N, Prover.smallest(T.both(TooTall, InThousands), N).Values),
            525000);
}

TEST_F(Symbolic, MinimizesInTheOrderGiven) {
  const Term *A = input("a", {1, 100}), *B = input("b", {1, 100});
  Solver Prover(T);
  Solution Least = Prover.smallest(T.less(number(1024), T.mul(A, B)), {B, A});
  ASSERT_TRUE(Least.exists());
  EXPECT_EQ(valueOf(B, Least.Values), 11);
  EXPECT_EQ(valueOf(A, Least.Values), 94);
}

TEST_F(Symbolic, RefutesWhatRangesCannot) {
  const Term *A = input("a"), *B = input("b");
  const Term *EvenIsOdd =
      T.equal(T.mul(A, number(2)), T.add(T.mul(B, number(2)), number(1)));
  Solver Prover(T);
  EXPECT_TRUE(Prover.solve(EvenIsOdd).isRefuted());
}

TEST_F(Symbolic, AnExactQuotientIsPositive) {
  const Term *N = input("n"), *D = input("d");
  const Term *Divides = T.equal(T.make(Op::Rem, {N, D}), number(0)),
             *IsEmpty = T.equal(T.div(N, D), number(0));
  Solver Prover(T);
  EXPECT_TRUE(Prover.isRefutedByRanges(T.both(Divides, IsEmpty)));
  EXPECT_TRUE(Prover.solve(IsEmpty).exists());
}

TEST_F(Symbolic, SolvesProductsOfQuotientsOfManyInputs) {
  const Term *Tiles = number(1), *Formula = number(1);
  for (int I = 0; I < 12; ++I) {
    const Term *N = input("n"), *D = input("d");
    Tiles = T.mul(Tiles, T.div(N, D));
    Formula = T.all({Formula, T.less(number(1), D),
                     T.equal(T.make(Op::Rem, {N, D}), number(0))});
  }
  Formula = T.both(Formula, T.within(Tiles, {65536, INT32_MAX}));
  Solution S = Solver(T).solve(Formula);
  ASSERT_TRUE(S.exists());
  EXPECT_EQ(valueOf(Formula, S.Values), 1);
}

TEST_F(Symbolic, NeverContradictsTryingEveryValue) {
  const Op Kinds[] = {Op::Add, Op::Sub, Op::Mul, Op::Div,
                      Op::Rem, Op::Min, Op::Max};
  const Term *X = input("x", {-6, 6}), *Y = input("y", {-6, 6});
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::minstd_rand Random;
  auto Leaf = [&] {
    return Random() % 3 ? (Random() % 2 ? X : Y)
                        : number(Int(Random() % 9) - 4);
  };
  auto Sum = [&] {
    const Term *Result = Leaf();
    for (int I = 0; I < 2; ++I) {
      Op Kind = Kinds[Random() % std::size(Kinds)];
      Result = T.make(Kind, {Result, Leaf()});
    }
    return Result;
  };
  auto Test = [&] {
    Op Kind = Random() % 2 ? Op::Less : Op::Equal;
    return T.make(Kind, {Sum(), Sum()});
  };
  int Exact = 0;
  for (int Round = 0; Round < 400; ++Round) {
    const Term *Formula =
        T.all({Test(), T.make(Op::Or, {Test(), T.negate(Test())}),
               T.less(X, number(6))});
    std::optional<int64_t> Least;
    for (int A = -6; A <= 6 && !Least; ++A)
      for (int B = -6; B <= 6; ++B)
        if (valueOf(Formula, {{X, A}, {Y, B}}))
          Least = A;
    Solution S = Solver(T).smallest(Formula, X);
    ASSERT_FALSE(Least ? S.isRefuted() : S.exists()) << toString(Formula);
    ASSERT_TRUE(!S.exists() || valueOf(Formula, S.Values) == 1)
        << toString(Formula);
    Exact +=
        Least ? S.exists() && valueOf(X, S.Values) == *Least : S.isRefuted();
  }
  // The solver may give up on a product or a quotient of unknowns.
  EXPECT_GE(Exact, 380);
}

} // namespace
