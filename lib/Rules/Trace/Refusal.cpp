//===- Refusal.cpp - Why a recorded launch was refused --------------------===//

#include "Refusal.h"
#include "Engine/Witness.h"
#include "Engine/Wording.h"

using namespace llvm;

namespace launchlint {

/// Each size of \p L is in the relation \p Is to that of \p Refused.
template <typename Relation>
static const Term *compareSizes(const Launch &L, const RefusedLaunches &Refused,
                                Relation Is) {
  SmallVector<const Term *> All = {
      Is(L.Shared, L.constant(Refused.SharedBytes))};
  for (unsigned I = 0; I < 3; ++I) {
    All.push_back(Is(L.Grid[I], L.constant(Refused.Grid[I])));
    All.push_back(Is(L.Block[I], L.constant(Refused.Block[I])));
  }
  return L.Terms.all(All);
}

const Term *hasSizesOf(const Launch &L, const RefusedLaunches &Refused) {
  return compareSizes(L, Refused, [&](const Term *Size, const Term *Recorded) {
    return L.Terms.equal(Size, Recorded);
  });
}

/// Bounds the values of \p T for which \p Holds, as it does with \p Values.
static Range solveFor(Problem &P, const Term *Holds, const Term *T,
                      const Assignment &Values) {
  const Int One = valueOf(T, Values);
  if (const Term *Fits = P.Overflow.fits(T); valueOf(Fits, Values))
    std::tie(Holds, T) =
        std::pair(P.Terms.both(Holds, Fits), P.Overflow.ideal(T));
  auto Furthest = [&](Int End) {
    P.Prover.extendBudget();
    P.Prover.renewBudget();
    const Int Step = End < One ? -1 : 1;
    for (Int Reached = One; Reached != End;) {
      const Int Middle = End - (End - Reached) / 2;
      const Term *Beyond =
          P.Terms.within(T, {std::min(Middle, End), std::max(Middle, End)});
      if (P.Prover.solve(P.Terms.both(Holds, Beyond)).isRefuted())
        End = Middle - Step;
      else
        Reached = Middle;
    }
    return End;
  };
  return {Furthest(std::max<Int>(T->Bounds.Lo, INT64_MIN)),
          Furthest(std::min<Int>(T->Bounds.Hi, UINT64_MAX))};
}

/// The innermost integer in \p Size that has all its unknowns, as `a * b` is in
/// `(a * b + 7) / 8`.
static const Term *coreOf(const Term *Size) {
  if (const TermSet Unknowns = symbolsOf(Size);
      Unknowns.size() == 1 && !Unknowns[0]->Type.Real)
    return Unknowns[0];
  const Term *Core = Size;
  auto IsOpen = [](const Term *T) { return !T->isConstant(); };
  while (count_if(Size->Operands, IsOpen) == 1) {
    Size = *find_if(Size->Operands, IsOpen);
    if (!Size->Type.Real)
      Core = Size;
  }
  return Core;
}

/// "'rows' was from 524,281 to 524,288", or "" if \p Size tells nothing.
static std::string solveBack(Problem &P, const Term *Holds, const Term *Size,
                             const Assignment &Values) {
  std::vector<std::string> Clauses;
  auto Say = [&](const Term *T, Range R) {
    // The source has no name for these, and a size that wrapped says nothing.
    if (T->has(Symbol::Device) || T->has(Symbol::Turn) || R.Hi - R.Lo > MaxSize)
      return;
    Clauses.push_back(
        "'" + toString(T) + "' was " +
        (R.isPoint() ? withCommas(R.Lo)
                     : "from " + withCommas(R.Lo) + " to " + withCommas(R.Hi)));
  };
  Substitution Fixed;
  for (const Term *S : symbolsOf(Size)) {
    const Term *Value = P.L.constant(Values.lookup(S));
    const Term *Differs = P.Terms.negate(P.Terms.equal(S, Value));
    if (S->Type.Real ||
        !P.Prover.solve(P.Terms.both(Holds, Differs)).isRefuted())
      continue;
    Fixed[S] = Value;
    Say(S, Value->Bounds);
  }
  if (const Term *Core = coreOf(substitute(P.Terms, Size, Fixed));
      !Core->isConstant())
    Say(Core, solveFor(P, Holds, Core, Values));
  return joinWords(Clauses);
}

/// The limit that is broken whenever \p Holds, or else one that may be. It sets
/// \p Failing to values that break it, among those for which \p Near holds too.
static const Limit *brokenLimit(Problem &P, const Term *Holds, const Term *Near,
                                Assignment &Failing) {
  const Limit *Found = nullptr;
  for (const Limit &Each : P.Limits) {
    if (!Each.Broken)
      continue;
    const Term *Breaks = P.Terms.all({Holds, Near, Each.Broken});
    Solution S = P.Prover.smallest(
        Breaks, {}, symbolsOfKind(Breaks, Symbol::Input).getArrayRef());
    if (!S.exists())
      continue;
    const bool IsCertain =
        P.Prover.solve(P.Terms.both(Holds, P.Terms.negate(Each.Broken)))
            .isRefuted();
    if (!Found || IsCertain)
      std::tie(Found, Failing) = std::pair(&Each, std::move(S.Values));
    if (IsCertain)
      break;
  }
  return Found;
}

/// Fixes the inputs at the least with which no size is below the recorded one.
/// The solver may fail to hit a product exactly, and these most often do.
static const Term *leastInputs(Problem &P, const Term *Ordinary,
                               const RefusedLaunches &Refused) {
  const Term *IsEnough = P.Overflow.holds(
      compareSizes(P.L, Refused, [&](const Term *Size, const Term *Recorded) {
        return P.Terms.lessEqual(Recorded, Size);
      }));
  const Solution Least = P.Prover.smallest(P.Terms.both(Ordinary, IsEnough),
                                           P.In.Sizes.getArrayRef());
  return fixed(P, Least.Values,
               [&](const Term *S) { return P.In.Sizes.contains(S); });
}

bool explainRefusal(Problem &P, const Term *Reached,
                    const RefusedLaunches &Refused, Sighting &Into) {
  // Overflow and negative sizes would give most launches a second explanation,
  // so they are tried last.
  const Term *Sizes = hasSizesOf(P.L, Refused), *Any = P.L.constant(1);
  const Term *Ordinary = P.Terms.both(P.Overflow.holds(Reached),
                                      P.In.sizesWithin({0, MaxGrownSize}));
  const Term *Holds = P.Terms.both(Ordinary, P.Overflow.holds(Sizes));
  Assignment Failing;
  const Limit *Each =
      brokenLimit(P, Holds, leastInputs(P, Ordinary, Refused), Failing);
  if (!Each)
    Each = brokenLimit(P, Holds, Any, Failing);
  if (!Each) {
    Holds = P.Terms.both(Reached, Sizes);
    Each = brokenLimit(P, Holds, Any, Failing);
  }
  if (!Each || !P.Context.isEnabled(Each->Rule))
    return false;
  complete(P, Failing);

  // A trace may be of other code than this, so it supports no error.
  Finding F = makeFault(P, *Each, Severity::Error, Failing).Report;
  F.Level = Severity::Warning;
  F.Tentative = false;
  F.Grounds.clear();
  // The recorder could ask the GPU for what the analysis only bounds.
  const bool HasExactLimit =
      Each->Allowed->isConstant() && !Each->Broken->has(Symbol::Device);
  F.Message =
      (HasExactLimit ? withNumbers(Each->Is, *Each, Failing) : Refused.Limit) +
      " (in a recorded run)";
  nameProfiles(F, /*OnAll=*/true);
  Into.Refusal = std::move(F);
  Into.SolvedInputs =
      solveBack(P, P.Terms.both(Holds, Each->Broken), Each->Value, Failing);
  return true;
}

} // namespace launchlint
