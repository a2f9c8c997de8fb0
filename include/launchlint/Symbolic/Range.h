//===- Range.h - Intervals and operations on them ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_SYMBOLIC_RANGE_H
#define LAUNCHLINT_SYMBOLIC_RANGE_H

#include "launchlint/Support/Text.h"
#include <algorithm>

namespace launchlint {

/// The integers from Lo to Hi.
///
/// A floating-point number is held as the integer that encodeReal gives it.
/// That keeps its order, so comparing, choosing and narrowing need no second
/// kind of interval.
struct Range {
  /// As a bound, this means that there is none.
  static constexpr Int Infinity = Int(1) << 125;

  Int Lo = -Infinity;
  Int Hi = Infinity;

  static Range point(Int Value) { return {Value, Value}; }
  static Range atLeast(Int Value) { return {Value, Infinity}; }
  static Range atMost(Int Value) { return {-Infinity, Value}; }

  bool isEmpty() const { return Lo > Hi; }
  bool isPoint() const { return Lo == Hi; }
  bool is(Int Value) const { return Lo == Value && Hi == Value; }
  bool contains(Int Value) const { return Lo <= Value && Value <= Hi; }
  bool contains(Range R) const { return Lo <= R.Lo && R.Hi <= Hi; }
  Range meet(Range R) const { return {std::max(Lo, R.Lo), std::min(Hi, R.Hi)}; }
  Range join(Range R) const { return {std::min(Lo, R.Lo), std::max(Hi, R.Hi)}; }
  Int nearest(Int Value) const { return std::clamp(Value, Lo, Hi); }

  friend bool operator==(Range A, Range B) {
    return A.Lo == B.Lo && A.Hi == B.Hi;
  }
};

Range operator+(Range A, Range B);
Range operator-(Range A, Range B);
Range operator*(Range A, Range B);

/// Bounds the numbers that a positive \p Factor takes to a \p Product.
Range factorsOf(Range Product, Range Factor);
/// Bounds the numbers, not negative, that a positive \p Divisor takes to a \p
/// Quotient.
Range dividendsOf(Range Quotient, Range Divisor);

/// An arithmetic type of C++.
struct Arithmetic {
  uint8_t Bits = 0; ///< 1 for bool; 0 for a mathematical integer.
  bool Signed = true;
  bool Real = false;

  Range range() const;
  /// Differs for each type, and fits 16 bits.
  unsigned code() const { return Bits | Signed << 8 | Real << 9; }

  friend bool operator==(Arithmetic A, Arithmetic B) {
    return A.Bits == B.Bits && A.Signed == B.Signed && A.Real == B.Real;
  }
};

constexpr Arithmetic BoolType{1, false};
constexpr Arithmetic IntType{32, true};
constexpr Arithmetic UnsignedType{32, false};
constexpr Arithmetic LongType{64, true};
constexpr Arithmetic SizeType{64, false};
constexpr Arithmetic FloatType{32, true, true};
constexpr Arithmetic DoubleType{64, true, true};

Int encodeReal(double Value);
double decodeReal(Int Code);

enum class Op : uint8_t {
  Constant,
  Symbol,
  // On mathematical integers. Division truncates, and by zero it gives zero.
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  FloorDiv, ///< By a positive number.
  Pow2,
  BitAnd,
  BitOr,
  BitXor,
  /// Reduces an integer to a type. The only place where C++ and mathematics
  /// part.
  Wrap,
  // On integers or reals. Truth is 1 and falsehood 0.
  Min,
  Max,
  Less,
  Equal,
  Not,
  And,
  Or,
  Ite,
  // These give a real, rounded to their type as IEEE 754 does.
  FromInteger,
  FromReal,
  RealAdd,
  RealSub,
  RealMul,
  RealDiv,
  Ceil,
  Floor,
  Round,
  Rint,
  Sqrt,
  Log,
  Log2,
  Pow,
  /// From a real to the integer next to it toward zero.
  Truncate,
};

/// Bounds the result of an operation. It is exact when the operands are points,
/// so folding constants and evaluating a witness are this function too.
/// An operation ignores the operands that it does not have.
Range apply(Op Kind, Arithmetic Type, const Range &A, const Range &B = {},
            const Range &C = {});

} // namespace launchlint

#endif // LAUNCHLINT_SYMBOLIC_RANGE_H
