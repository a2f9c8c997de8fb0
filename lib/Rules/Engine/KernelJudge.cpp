//===- KernelJudge.cpp - Holds launches against their kernels -------------===//

#include "KernelJudge.h"
#include "BoundKernel.h"
#include "Evidence/Clues.h"
#include "Evidence/OrdinaryInputs.h"
#include "InputRoles.h"
#include "Judge.h"
#include "Supposition.h"
#include "UsualValues.h"
#include "Witness.h"
#include "Wording.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Conventions.h"

using namespace llvm;

namespace launchlint {

bool KernelJudge::mayBreak(const Launch &L, const Limit &Each) {
  TermFactory &Terms = Context.Terms;
  const Term *Formula = Context.Overflow.holds(
      Each.OnlyIf ? Terms.both(Each.Broken, Each.OnlyIf) : Each.Broken);
  SmallVector<const Term *> Sizes;
  for (const Term *S : symbolsOf(Formula))
    if (!S->has(Symbol::Turn) && !S->Unknown->IsFlag && !S->Type.Real) {
      Sizes.push_back(S);
      Formula = Terms.both(
          Terms.within(S, {1, Each.grows() ? MaxGrownSize : MaxSize}), Formula);
    }
  return Prover.probe(Terms.both(Context.Overflow.ideal(Terms.within(
                                     L.Threads, {1, L.GPU.MaxThreads})),
                                 Formula),
                      Sizes);
}

/// Moves \p Failing to the thread that goes furthest, to report all it needs.
static void goFurthest(Problem &P, const Limit &Each, const Term *Where,
                       Assignment &Failing) {
  if (!Each.Value->has(Symbol::Turn))
    return;
  const Term *Formula = P.Terms.all(
      {Where, P.Overflow.ideal(Each.Broken),
       fixed(P, Failing, [](const Term *S) { return !S->has(Symbol::Turn); })});
  Int Step = 1;
  for (unsigned I = 0; Step && !MaxWitnessMoves.isUsedUpBy(I); ++I) {
    const Term *Goal = P.L.constant(valueOf(Each.Value, Failing) + Step);
    const Term *Further = P.Terms.both(
        Formula, P.Terms.lessEqual(Goal, P.Overflow.ideal(Each.Value)));
    if (!P.Prover.probe(Further, {})) {
      Step /= 4;
      continue;
    }
    for (const auto &[S, Value] : P.Prover.solve(Further).Values)
      Failing[S] = Value;
    Step *= 4;
  }
}

/// The inputs of \p Each by how likely they are to be large: amounts of data
/// first, and last what is known to be small.
static SmallVector<const Term *> inputsToGrow(Problem &P, const Limit &Each) {
  auto RankOf = [&](const Term *S) {
    if (const InputRole *Role = roleOfInput(S, P.L))
      return Role->What >= InputRole::Batch ? 3 : Role->What == InputRole::Side;
    const std::optional<Measure> M = measureOf(S->Unknown->Name);
    return M && M->What != Measure::Rank && M->Axis == 0 ? 2 : 1;
  };
  SmallVector<const Term *> Inputs = operandSymbols(Each.Value).takeVector();
  erase_if(Inputs, [&](const Term *S) { return !P.In.Sizes.contains(S); });
  sort(Inputs, [&](const Term *A, const Term *B) {
    return std::pair(-RankOf(A), A->Id) < std::pair(-RankOf(B), B->Id);
  });
  return Inputs;
}

/// Values for all but one input of \p Each with which \p Breaks can hold, or
/// null. Real data is large in one way, and a product of unknowns is slow.
static const Term *allButOneUsual(Problem &P, const Limit &Each,
                                  const Term *Breaks) {
  constexpr size_t MaxGrown = 3;
  const SmallVector<const Term *> Inputs = inputsToGrow(P, Each);
  if (Inputs.size() < 2)
    return P.Prover.probe(Breaks, Inputs) ? P.L.constant(1) : nullptr;
  // They are kept smaller, as the sides of an output are beside its input's.
  TermSet Divisors;
  walk(Each.Value, [&](const Term *T) {
    if (T->Kind == Op::Div)
      Divisors.set_union(operandSymbols((*T)[1]));
    return true;
  });
  SmallVector<Range> Allowed;
  for (const Term *S : Inputs)
    Allowed.push_back(P.Prover.rangeOf(S, P.reached()));
  for (const Term *Grown : ArrayRef(Inputs).take_front(MaxGrown))
    for (Int Usual : {Inputs.size() > 2 ? 128 : 4096, 32, 1024, 65536}) {
      const Term *Others = P.L.constant(1);
      for (auto [S, R] : zip(Inputs, Allowed))
        if (S != Grown)
          Others = P.Terms.both(
              Others,
              P.Terms.equal(S, P.L.constant(R.nearest(
                                   Usual / (Divisors.contains(S) ? 4 : 1)))));
      if (P.Prover.probe(P.Terms.both(Breaks, Others), Grown))
        return Others;
    }
  return nullptr;
}

bool KernelJudge::findWarning(const Launch &L, ArrayRef<Limit> Limits,
                              Verdict &V) {
  const Limit &Each = Limits.back();
  TermFactory &Terms = Context.Terms;
  Problem P(L, Limits, Prover);
  // A launch that is refused is another rule's.
  const Term *IsRefused = P.anyBroken([](const Limit &Other) {
    return !Other.IsOfKernel && !Other.Broken->Opaque;
  });
  const Term *Where = Terms.all(
      {P.reached(), P.In.Plausible, Terms.negate(P.Overflow.ideal(IsRefused)),
       P.Overflow.fits(Each.Broken),
       Each.grows() ? tensorsAgree(P) : L.constant(1)});
  auto Breaks = [&](const Term *While) {
    return Terms.all({Where, P.Overflow.ideal(Each.Broken),
                      P.Overflow.ideal(While ? While : L.constant(1))});
  };
  const Term *Reached = Where;
  if (Each.grows()) {
    const Term *Others = allButOneUsual(P, Each, Breaks(Each.OnlyIf));
    if (!Others)
      return false;
    Where = Terms.both(Where, Others);
  }
  Solution Any = Prover.solve(Breaks(Each.OnlyIf));
  if (!Any.exists() && !Any.isRefuted()) {
    // The sizes of the other axes may be what makes it hard.
    Prover.renewBudget();
    for (const Term *S : P.In.Sizes)
      if (!occursIn(S, Each.Broken))
        Where = Terms.both(Terms.equal(S, L.constant(2)), Where);
    Any = Prover.solve(Breaks(Each.OnlyIf));
    if (!Any.exists())
      return true;
  }
  if (!Any.exists())
    return false;
  if (Each.grows() && any_of(P.In.OpaqueInPath, [](const Term *S) {
        return testsIndexWidth(S->Unknown->Name);
      }))
    return false;
  const Symbol *Test = P.opaqueTest(Each);
  if (Test && P.seemsGuarded(Each))
    return true;
  Solution Failing = findWitness(P, Each, Where);
  if (!Failing.exists())
    return true;

  std::optional<Evidence> Doubt =
      makeOrdinary(P, Each, Each.grows() ? Reached : Where, Failing.Values);
  if (Each.Unlikely.Unless &&
      Prover.solve(Breaks(Each.Unlikely.Unless)).isRefuted())
    Doubt = {Evidence::Intended, Likelihood::Unlikely, Each.Unlikely.Reason};
  goFurthest(P, Each, Where, Failing.Values);
  if (Each.grows())
    Failing.Values = withUsualValues(P, Each, Failing.Values, {},
                                     largest(P.culprits(Each), Failing.Values));
  Fault F = makeFault(P, Each, Severity::Warning, Failing.Values);
  addDoubt(F.Report, std::move(Doubt));
  if (Test) {
    F.RestsOnOpaque = true;
    F.Report.Grounds.push_back(supposing({letsPass(*Test, L.Fact)}));
  }
  // Launches that share a size need not share a kernel.
  F.Cause = Location();
  if (Each.Finish)
    Each.Finish(P, Failing.Values, F.Report);
  V.add(std::move(F));
  return true;
}

Verdict KernelJudge::judge(const LaunchFact &Fact, Target &On) {
  Verdict V;
  Launch L(Fact, On);
  std::vector<Limit> Limits;
  bool HasPath = false;
  Prover.renewBudget();
  for (const Rule &R : rules()) {
    auto *List = R.as<KernelCheckFn>();
    if (!List || !Context.isEnabled(R.Name))
      continue;
    BoundKernel K(L);
    std::vector<Limit> Own;
    List(K, Own);
    bool IsOpen = K.NeedsCaller;
    const size_t Earlier = V.Faults.size();
    for (Limit &Each : Own) {
      Each.Rule = R.Name;
      Each.IsOfKernel = true;
      if (V.Faults.size() > Earlier || Each.Broken->is(0) || !mayBreak(L, Each))
        continue;
      if (Each.Broken->Opaque ||
          MaxKernelSearches.isExceededBy(
              ++Tries[{Fact.At.Site, Fact.At.Where, &On, R.Name}])) {
        IsOpen = true;
        V.IsOpaque |= Each.Broken->Opaque != nullptr;
        continue;
      }
      if (!std::exchange(HasPath, true)) {
        Limits = limitsOf(L);
        L.bindPath();
      }
      Limits.push_back(std::move(Each));
      IsOpen |= findWarning(L, Limits, V);
      Limits.pop_back();
    }
    if (IsOpen)
      V.OpenRules.insert(R.Name);
  }
  return V;
}

} // namespace launchlint
