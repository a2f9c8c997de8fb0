//===- Range.cpp - Intervals and operations on them -----------------------===//

#include "launchlint/Symbolic/Range.h"
#include "llvm/ADT/bit.h"
#include <cmath>

using namespace llvm;

namespace launchlint {

static constexpr Int Infinity = Range::Infinity;

static bool isInfinite(Int V) { return V >= Infinity || V <= -Infinity; }

/// Saturates outward only: a result too large to hold must not become a point.
static Range saturate(Int Lo, Int Hi) {
  return {std::clamp(Lo, -Infinity, Infinity - 1),
          std::clamp(Hi, 1 - Infinity, Infinity)};
}

/// The hull of \p F over the corners, for an F monotone in each argument.
template <typename Fn> static Range corners(Range A, Range B, Fn F) {
  if (A.isPoint() && B.isPoint()) {
    Int Only = F(A.Lo, B.Lo);
    return saturate(Only, Only);
  }
  auto [Lo, Hi] =
      std::minmax({F(A.Lo, B.Lo), F(A.Lo, B.Hi), F(A.Hi, B.Lo), F(A.Hi, B.Hi)});
  return saturate(Lo, Hi);
}

Range operator+(Range A, Range B) {
  return saturate(
      isInfinite(A.Lo) || isInfinite(B.Lo) ? -Infinity : A.Lo + B.Lo,
      isInfinite(A.Hi) || isInfinite(B.Hi) ? Infinity : A.Hi + B.Hi);
}

Range operator-(Range A, Range B) { return A + Range{-B.Hi, -B.Lo}; }

static Int magnitude(Int V) { return V < 0 ? -V : V; }

static bool fitsWord(Int V) { return V == int64_t(V); }

/// Dividing 128 bits is slow, and seldom needed.
static Int quotient(Int X, Int Y) {
  return fitsWord(X) && fitsWord(Y) && Y != -1 ? int64_t(X) / int64_t(Y)
                                               : X / Y;
}

Range operator*(Range A, Range B) {
  return corners(A, B, [](Int X, Int Y) {
    if ((fitsWord(X) && fitsWord(Y)) || X == 0 ||
        magnitude(Y) <= Infinity / magnitude(X))
      return X * Y;
    return (X < 0) == (Y < 0) ? Infinity : -Infinity;
  });
}

Range Arithmetic::range() const {
  if (Real || Bits == 0)
    return {};
  Int Count = Int(1) << Bits;
  return Signed ? Range{-Count / 2, Count / 2 - 1} : Range{0, Count - 1};
}

Int encodeReal(double Value) {
  Int Code = bit_cast<int64_t>(std::fabs(Value));
  return Value < 0 ? -Code : Code;
}

double decodeReal(Int Code) {
  Int Bits = std::min(magnitude(Code), encodeReal(HUGE_VAL));
  return std::copysign(bit_cast<double>(int64_t(Bits)), Code < 0 ? -1 : 1);
}

static Range divide(Range A, Range B) {
  Range Result = B.contains(0) ? Range::point(0) : Range{Infinity, -Infinity};
  for (Range Side : {B.meet(Range::atMost(-1)), B.meet(Range::atLeast(1))})
    if (!Side.isEmpty())
      Result = Result.join(corners(A, Side, [](Int X, Int Y) {
        return isInfinite(X) ? (Y < 0 ? -X : X) : quotient(X, Y);
      }));
  return Result;
}

static Range remainder(Range A, Range B) {
  if (B.is(0))
    return A;
  if (Range Quotient = divide(A, B); Quotient.isPoint() && B.isPoint())
    return A - Quotient * B;
  Range Result = A.join(Range::point(0));
  if (B.contains(0) || isInfinite(B.Lo) || isInfinite(B.Hi))
    return Result;
  Int Largest = std::max(magnitude(B.Lo), magnitude(B.Hi)) - 1;
  return Result.meet({-Largest, Largest});
}

static Range wrap(Range A, Arithmetic Type) {
  Range All = Type.range();
  if (All.contains(A))
    return A;
  if (isInfinite(A.Lo) || isInfinite(A.Hi))
    return All;
  Int Laps = (A.Lo - All.Lo) >> Type.Bits;
  if (Laps != (A.Hi - All.Lo) >> Type.Bits)
    return All;
  return A - Range::point(Laps * (Int(1) << Type.Bits));
}

static Range bitwise(Op Kind, Range A, Range B) {
  if (A.isPoint() && B.isPoint())
    return Range::point(Kind == Op::BitAnd  ? A.Lo & B.Lo
                        : Kind == Op::BitOr ? A.Lo | B.Lo
                                            : A.Lo ^ B.Lo);
  if (Kind == Op::BitAnd && (A.Lo >= 0 || B.Lo >= 0))
    return {0,
            std::min(A.Lo >= 0 ? A.Hi : Infinity, B.Lo >= 0 ? B.Hi : Infinity)};
  Int Ones = 0;
  while (Ones < std::max({A.Hi, B.Hi, -A.Lo, -B.Lo}))
    Ones = 2 * Ones + 1;
  if (A.Lo < 0 || B.Lo < 0)
    return saturate(-Ones - 1, Ones);
  return saturate(Kind == Op::BitOr ? std::max(A.Lo, B.Lo) : 0, Ones);
}

static double computeReal(Op Kind, double X, double Y) {
  switch (Kind) {
  case Op::RealAdd:
    return X + Y;
  case Op::RealSub:
    return X - Y;
  case Op::RealMul:
    return X * Y;
  case Op::RealDiv:
    return X / Y;
  case Op::Ceil:
    return std::ceil(X);
  case Op::Floor:
    return std::floor(X);
  case Op::Round:
    return std::round(X);
  case Op::Rint:
    return std::rint(X);
  case Op::Sqrt:
    return std::sqrt(X);
  case Op::Log:
    return std::log(X);
  case Op::Log2:
    return std::log2(X);
  case Op::Pow:
    return std::pow(X, Y);
  default:
    return X;
  }
}

/// Rounding is monotone, so rounded corners bound rounded results exactly.
static Range applyReal(Op Kind, Arithmetic Type, Range A, Range B) {
  if ((Kind == Op::RealDiv && B.contains(0)) || (Kind == Op::Pow && A.Lo <= 0))
    return {};
  bool SawNaN = false;
  Range Result = corners(A, B, [&](Int X, Int Y) {
    double V = computeReal(Kind, decodeReal(X), decodeReal(Y));
    SawNaN |= std::isnan(V);
    return encodeReal(Type.Bits == 32 ? float(V) : V);
  });
  return SawNaN ? Range() : Result;
}

static Range truth(bool Always, bool Never) { return {Always, !Never}; }

Range apply(Op Kind, Arithmetic Type, const Range &A, const Range &B,
            const Range &C) {
  switch (Kind) {
  case Op::Add:
    return A + B;
  case Op::Sub:
    return A - B;
  case Op::Mul:
    return A * B;
  case Op::Div:
    return divide(A, B);
  case Op::Rem:
    return remainder(A, B);
  case Op::FloorDiv:
    return corners(
        A, {std::max<Int>(B.Lo, 1), std::max<Int>(B.Hi, 1)}, [](Int X, Int Y) {
          return isInfinite(X) ? X : quotient(X < 0 ? X - Y + 1 : X, Y);
        });
  case Op::Pow2:
    return {Int(1) << Range{0, 64}.nearest(A.Lo),
            Int(1) << Range{0, 64}.nearest(A.Hi)};
  case Op::BitAnd:
  case Op::BitOr:
  case Op::BitXor:
    return bitwise(Kind, A, B);
  case Op::Wrap:
    return wrap(A, Type);
  case Op::Min:
  case Op::And:
    return {std::min(A.Lo, B.Lo), std::min(A.Hi, B.Hi)};
  case Op::Max:
  case Op::Or:
    return {std::max(A.Lo, B.Lo), std::max(A.Hi, B.Hi)};
  case Op::Less:
    return truth(A.Hi < B.Lo, A.Lo >= B.Hi);
  case Op::Equal:
    return truth(A.isPoint() && A == B, A.meet(B).isEmpty());
  case Op::Not:
    return {1 - A.Hi, 1 - A.Lo};
  case Op::Ite:
    return A.is(1) ? B : A.is(0) ? C : B.join(C);
  case Op::FromInteger:
    return corners(A, A, [&](Int X, Int) {
      return encodeReal(Type.Bits == 32 ? float(X) : double(X));
    });
  case Op::Truncate:
    return corners(A, A, [](Int X, Int) {
      return Int(
          std::clamp(decodeReal(X), -double(Infinity), double(Infinity)));
    });
  case Op::RealAdd:
  case Op::RealSub:
  case Op::RealMul:
  case Op::RealDiv:
  case Op::Pow:
    return applyReal(Kind, Type, A, B);
  default:
    return applyReal(Kind, Type, A, A);
  }
}

Range factorsOf(Range Product, Range Factor) {
  return {apply(Op::FloorDiv, {}, Product - Range::point(1), Factor).Lo +
              (Product.Lo > 0),
          apply(Op::FloorDiv, {}, Product, Factor).Hi};
}

Range dividendsOf(Range Quotient, Range Divisor) {
  const Range One = Range::point(1);
  return {(Quotient * Divisor).Lo, ((Quotient + One) * Divisor - One).Hi};
}

} // namespace launchlint
