//===- UsualValues.cpp - A witness that someone could hold ----------------===//

#include "UsualValues.h"
#include "InputRoles.h"
#include "Witness.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Conventions.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace launchlint {

/// Of a size with no role. Most checks of divisibility let it pass.
static constexpr Int UsualSize = 32;
static constexpr Int LargestRank = 6, BytesPerElement = 4;

/// What the inputs of a witness that is to be run may multiply to.
static constexpr Int RunnableElements = 1 << 24;

namespace {

/// The inputs that measure one tensor.
struct Tensor {
  std::map<int, const Term *> Extents; ///< By axis.
  const Term *Rank = nullptr, *Elements = nullptr;

  /// An axis from the end may be one from the start again, so the two are not
  /// multiplied.
  Int productOfExtents(const Assignment &Values) const {
    Int Products[] = {1, 1};
    for (auto [Axis, Extent] : Extents)
      Products[Axis < 0] =
          std::min<Int>(Products[Axis < 0] * Values.lookup(Extent), INT64_MAX);
    return std::max(Products[0], Products[1]);
  }
};

} // namespace

static SmallMapVector<StringRef, Tensor, 4> tensorsOf(const Problem &P) {
  SmallMapVector<StringRef, Tensor, 4> Tensors;
  for (const Term *S : P.In.Symbols)
    if (std::optional<Measure> M =
            S->has(Symbol::Input) ? measureOf(S->Unknown->Name) : std::nullopt;
        M && !M->Owner.empty()) {
      Tensor &T = Tensors[M->Owner];
      (M->What == Measure::Extent ? T.Extents[M->Axis]
       : M->What == Measure::Rank ? T.Rank
                                  : T.Elements) = S;
    }
  return Tensors;
}

const Term *tensorsAgree(const Problem &P) {
  const Term *Holds = P.L.constant(1);
  for (const auto &[Owner, T] : tensorsOf(P)) {
    const Term *Products[] = {P.L.constant(1), P.L.constant(1)};
    for (auto [Axis, Extent] : T.Extents)
      Products[Axis < 0] = P.Terms.mul(Products[Axis < 0], Extent);
    for (const Term *Product : Products)
      if (T.Elements && !Product->is(1))
        Holds = P.Terms.both(Holds, P.Terms.lessEqual(Product, T.Elements));
  }
  return Holds;
}

/// What holds of \p Failing, and must hold of any witness that replaces it.
static const Term *whatHolds(Problem &P, const Limit &Each,
                             const Assignment &Failing) {
  SmallVector<const Term *> Conditions = {
      P.L.Path,
      P.In.Given,
      P.In.InRange,
      P.In.Plausible,
      P.Fits,
      Each.Broken,
      P.L.bindCondition(P.L.Fact.Reach.NoTrapOrHangBefore)};
  for (const Limit &Other : P.Limits)
    if (Other.Broken)
      Conditions.push_back(P.Terms.negate(Other.Broken));
  erase_if(Conditions,
           [&](const Term *T) { return !evaluate(T, Failing).is(1); });
  return P.Terms.all(Conditions);
}

void agreeOnRanks(Problem &P, const Limit &Each, Assignment &Failing) {
  const Term *Holds = nullptr;
  const auto Tensors = tensorsOf(P);
  for (const Tensor &T : make_second_range(Tensors)) {
    if (!T.Rank || T.Extents.empty())
      continue;
    const Int Needed =
        std::max(T.Extents.rbegin()->first + 1, -T.Extents.begin()->first);
    const Int Had = Failing.lookup(T.Rank);
    if (Had >= Needed)
      continue;
    Holds = Holds ? Holds : whatHolds(P, Each, Failing);
    auto Tries = [&](Int Rank) {
      Failing[T.Rank] = Rank;
      return evaluate(Holds, Failing).is(1);
    };
    // The last extents may be read only for another rank.
    Int Rank = Needed;
    while (Rank <= LargestRank && !Tries(Rank))
      ++Rank;
    if (Rank > LargestRank)
      for (Rank = Needed - 1; Rank > Had && !Tries(Rank);)
        --Rank;
    Failing[T.Rank] = Rank;
  }
}

/// \p S and the inputs that the way to the launch wants equal to it.
static TermSet equalsOf(const Term *S, const Term *Holds) {
  SmallVector<std::pair<const Term *, const Term *>> Pairs;
  walk(Holds, [&](const Term *T) {
    if (T->Kind == Op::Equal && unwrapped((*T)[0])->Unknown &&
        unwrapped((*T)[1])->Unknown)
      Pairs.emplace_back(unwrapped((*T)[0]), unwrapped((*T)[1]));
    return true;
  });
  TermSet Equals;
  Equals.insert(S);
  for (size_t I = 0; I < Equals.size(); ++I)
    for (auto [A, B] : Pairs)
      if (A == Equals[I] || B == Equals[I])
        Equals.set_union(std::array{A, B});
  return Equals;
}

static Int usualValueOf(const Term *S, const Problem &P) {
  const std::optional<Measure> M = measureOf(S->Unknown->Name);
  if (!S->has(Symbol::Input) || S->Unknown->IsFlag ||
      (M && M->What == Measure::Rank))
    return 1;
  if (const InputRole *Role = roleOfInput(S, P.L))
    return Role->Usual;
  return M || (P.In.Sizes.contains(S) &&
               !namesSetting(lastIdentifier(S->Unknown->Name)))
             ? UsualSize
             : 1;
}

/// Whether a test could run with \p Values. It goes by the product of the
/// inputs, which is more than most buffers hold.
static bool isRunnable(const Problem &P, const Assignment &Values) {
  Int Product = 1;
  for (const Term *S : P.In.Symbols)
    if (const std::optional<Measure> M = measureOf(S->Unknown->Name);
        S->has(Symbol::Input) && !S->Type.Real &&
        (!M || M->What == Measure::Extent) && Product <= RunnableElements)
      Product *= std::max<Int>(1, Values.lookup(S));
  return Product <= RunnableElements;
}

Assignment withUsualValues(Problem &P, const Limit &Each, Assignment Failing,
                           const TermSet &Kept, const Term *Balance) {
  const Term *Holds = whatHolds(P, Each, Failing);
  const auto Tensors = tensorsOf(P);
  auto Fails = [&](const Assignment &Values) {
    return evaluate(Holds, Values).is(1);
  };
  // A number of elements is the least multiple of the extents that will do.
  auto With = [&](Assignment Values, const TermSet &Inputs, Int Value) {
    const Assignment Before = Values;
    for (const Term *S : Inputs)
      Values[S] = Value;
    for (const Tensor &T : make_second_range(Tensors))
      if (const Int Old = T.productOfExtents(Before);
          T.Elements && !Kept.contains(T.Elements) &&
          !Inputs.contains(T.Elements) && Old > 0)
        Values[T.Elements] = (Before.lookup(T.Elements) + Old - 1) / Old *
                             T.productOfExtents(Values);
    return Values;
  };
  auto Lowered = [&](Assignment Values) {
    const TermSet Inputs = equalsOf(Balance, Holds);
    for (Int Passes = 0; Passes + 1 < Values.lookup(Balance);) {
      const Int Middle = (Passes + Values.lookup(Balance)) / 2;
      if (Assignment Less = With(Values, Inputs, Middle); Fails(Less))
        Values = std::move(Less);
      else
        Passes = Middle;
    }
    return Values;
  };

  if (Assignment Agreeing = With(Failing, {}, 0); Fails(Agreeing))
    Failing = std::move(Agreeing);
  const bool WillBeRun = P.Context.Options.WantsRunnableWitness;
  for (const Term *S : P.In.Symbols)
    if (WillBeRun && S->Unknown->IsNullTest)
      if (Assignment NotNull = With(Failing, TermSet(&S, &S + 1), 0);
          Fails(NotNull))
        Failing = std::move(NotNull);
  unsigned Tried = 0;
  for (const Term *S : P.In.Symbols) {
    if (Kept.contains(S) || S == Balance || Failing.lookup(S) < 1)
      continue;
    const Int Usual = usualValueOf(S, P);
    if (Usual <= Failing.lookup(S) || MaxUsualInputs.isExceededBy(++Tried))
      continue;
    const TermSet Inputs = equalsOf(S, Holds);
    Assignment Next = With(Failing, Inputs, Usual);
    if (any_of(
            Inputs,
            [&](const Term *T) { return Kept.contains(T) || T == Balance; }) ||
        !Fails(Next))
      continue;
    if (Balance && occursIn(S, Each.Value))
      Next = Lowered(std::move(Next));
    // A control needs room below it.
    if ((!Balance || Next.lookup(Balance) > 1) &&
        (!WillBeRun || isRunnable(P, Next)))
      Failing = std::move(Next);
  }
  return Failing;
}

Int dataBytes(Problem &P, const Assignment &Values) {
  constexpr Int Most = INT64_MAX / BytesPerElement;
  Int Elements = 1;
  for (const Term *Axis : P.L.Grid) {
    const Term *Covered = coveredBy(Axis);
    Elements = std::min(
        Most,
        Elements * std::max<Int>(1, valueOf(Covered ? Covered : Axis, Values)));
  }
  for (const Term *S : P.In.Sizes)
    Elements = std::max(Elements, Values.lookup(S));
  for (const auto &[Owner, T] : tensorsOf(P))
    Elements = std::max(Elements, T.productOfExtents(Values));
  return std::min(Elements, Most) * BytesPerElement;
}

} // namespace launchlint
