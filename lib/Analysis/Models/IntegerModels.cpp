//===- IntegerModels.cpp - Divisors and bits, as the solver can use them --===//

#include "Models.h"
#include "launchlint/Policy/Budgets.h"

using namespace clang;

namespace launchlint {

/// The arguments of \p Call if all are integers, as its callee takes them.
static SmallVector<Value, 2> integers(ModelContext &C, const Invocation &Call) {
  SmallVector<Value, 2> Numbers;
  for (const auto &[Argument, Written] : zip(Call.Arguments, Call.Written)) {
    Value V = C.Ops.as(C.valueOf(Argument), Written->getType());
    if (!V->is(Datum::Number) || V->Type.Real)
      return {};
    Numbers.push_back(V);
  }
  return Numbers;
}

static ModelResult returned(ModelContext &C, const Invocation &Call,
                            const Term *T, ArrayRef<Value> From) {
  Value V = C.Values.number(
      T, SizeType, C.Values.computed(From.front().Trail, From.back().Trail));
  return Operand{Call.Callee ? C.Ops.as(V, Call.Callee->getReturnType())
                             : C.Values.toNumber(V, IntType)};
}

/// An opaque number within \p Bounds that may depend on \p Arguments.
static const Term *somewhereIn(ModelContext &C, const Invocation &Call,
                               Range Bounds) {
  Value V = C.Values.lost(describe(C.Context, Call.Site, Call.Name),
                          Reason::KnownOnlyByBounds);
  V->Source->Bounds = std::make_unique<Range>(Bounds);
  return C.Values.scalar(V, LongType);
}

static ModelResult gcd(ModelContext &C, const Invocation &Call) {
  SmallVector<Value, 2> N = integers(C, Call);
  if (N.size() != 2)
    return std::nullopt;
  TermFactory &Terms = C.Terms;
  const Term *A = N[0]->Scalar, *B = N[1]->Scalar;
  if (Range{1, MaxFactoredConstant.Limit}.contains(A->value()) &&
      A->isConstant())
    std::swap(A, B);
  if (B->isConstant() && B->value() >= 1 &&
      !MaxFactoredConstant.isExceededBy(B->value())) {
    const Term *Greatest = Terms.constant(1);
    for (Int D = 2; D <= B->value(); ++D)
      if (B->value() % D == 0)
        Greatest =
            Terms.ite(Terms.truth(Terms.make(Op::Rem, {A, Terms.constant(D)})),
                      Greatest, Terms.constant(D));
    return returned(C, Call, Greatest, N);
  }
  if (A->isConstant() && B->isConstant())
    return std::nullopt;
  auto Magnitude = [&](const Term *T) {
    return Terms.max(T, Terms.sub(Terms.constant(0), T));
  };
  A = Magnitude(A);
  B = Magnitude(B);
  for (const Term *Number : {A, B})
    C.noteOwnTest(Terms.truth(Number));
  // Spelled so that ranges see that it is at most each number but 0.
  const Term *OfA = Terms.ite(Terms.truth(A),
                              Terms.min(somewhereIn(C, Call, {1, INT64_MAX}),
                                        Terms.max(A, Terms.constant(1))),
                              B);
  return returned(C, Call, Terms.ite(Terms.truth(B), Terms.min(OfA, B), A), N);
}

/// \p Of the number of bits that \p V needs, as a choice among constants.
static const Term *byWidth(TermFactory &Terms, const Term *V, int Bits,
                           llvm::function_ref<Int(int)> Of) {
  const Term *Chosen = Terms.constant(Of(Bits));
  for (int Width = Bits; Width--;)
    Chosen = Terms.ite(Terms.less(V, Terms.constant(Int(1) << Width)),
                       Terms.constant(Of(Width)), Chosen);
  return Chosen;
}

enum class BitCount { Leading, Width, Floor, Ceil, Trailing, Ones };

template <BitCount What>
static ModelResult countBits(ModelContext &C, const Invocation &Call) {
  SmallVector<Value, 2> N = integers(C, Call);
  if (N.size() != 1)
    return std::nullopt;
  TermFactory &Terms = C.Terms;
  const int Bits = N[0]->Type.Bits;
  Arithmetic Unsigned = N[0]->Type;
  Unsigned.Signed = false;
  const Term *V = Terms.wrap(N[0]->Scalar, Unsigned), *Count = nullptr;
  switch (What) {
  case BitCount::Leading:
    Count = byWidth(Terms, V, Bits, [&](int Width) { return Bits - Width; });
    break;
  case BitCount::Width:
    Count = byWidth(Terms, V, Bits, [](int Width) { return Width; });
    break;
  case BitCount::Floor:
    Count = byWidth(Terms, V, Bits,
                    [](int Width) { return (Int(1) << Width) / 2; });
    break;
  case BitCount::Ceil:
    Count = byWidth(Terms, Terms.sub(V, Terms.constant(1)), Bits - 1,
                    [](int Width) { return Int(1) << Width; });
    break;
  case BitCount::Trailing:
    Count = Terms.constant(Bits);
    for (int Zeros = Bits; Zeros--;)
      Count = Terms.ite(Terms.truth(Terms.make(
                            Op::Rem, {V, Terms.constant(Int(2) << Zeros)})),
                        Terms.constant(Zeros), Count);
    break;
  case BitCount::Ones:
    Count = V->isConstant()
                ? Terms.constant(llvm::popcount(uint64_t(V->value())))
                : Terms.ite(Terms.truth(V), somewhereIn(C, Call, {1, Bits}),
                            Terms.constant(0));
  }
  return returned(C, Call, Count, N);
}

ArrayRef<ModelEntry> integerModels() {
  static constexpr ModelEntry Models[] = {
      {"gcd", 2, gcd},
      {"__gcd", 2, gcd},
      {"clz", 1, countBits<BitCount::Leading>},
      {"clzl", 1, countBits<BitCount::Leading>},
      {"clzll", 1, countBits<BitCount::Leading>},
      {"countl_zero", 1, countBits<BitCount::Leading>},
      {"bit_width", 1, countBits<BitCount::Width>},
      {"bit_floor", 1, countBits<BitCount::Floor>},
      {"bit_ceil", 1, countBits<BitCount::Ceil>},
      {"ctz", 1, countBits<BitCount::Trailing>},
      {"ctzl", 1, countBits<BitCount::Trailing>},
      {"ctzll", 1, countBits<BitCount::Trailing>},
      {"countr_zero", 1, countBits<BitCount::Trailing>},
      {"popcount", 1, countBits<BitCount::Ones>},
      {"popcountl", 1, countBits<BitCount::Ones>},
      {"popcountll", 1, countBits<BitCount::Ones>},
  };
  return Models;
}

} // namespace launchlint
