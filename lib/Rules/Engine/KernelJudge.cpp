//===- KernelJudge.cpp - Holds launches against their kernels -------------===//

#include "KernelJudge.h"
#include "BoundKernel.h"
#include "Evidence/Clues.h"
#include "Evidence/OrdinaryInputs.h"
#include "Judge.h"
#include "Supposition.h"
#include "Witness.h"
#include "Wording.h"
#include "launchlint/Policy/Budgets.h"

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
      Formula = Terms.both(Terms.within(S, {1, MaxSize}), Formula);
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

bool KernelJudge::findWarning(const Launch &L, ArrayRef<Limit> Limits,
                              Verdict &V) {
  const Limit &Each = Limits.back();
  TermFactory &Terms = Context.Terms;
  Problem P(L, Limits, Prover);
  // A launch that is refused is another rule's.
  const Term *IsRefused = P.anyBroken([](const Limit &Other) {
    return !Other.IsOfKernel && !Other.Broken->Opaque;
  });
  const Term *Where = Terms.all({P.reached(), P.In.Plausible,
                                 Terms.negate(P.Overflow.ideal(IsRefused)),
                                 P.Overflow.fits(Each.Broken)});
  auto BreakWhile = [&](const Term *Holds) {
    return Prover.solve(
        Terms.all({Where, P.Overflow.ideal(Each.Broken),
                   P.Overflow.ideal(Holds ? Holds : L.constant(1))}));
  };
  Solution Any = BreakWhile(Each.OnlyIf);
  if (!Any.exists())
    return !Any.isRefuted();
  const Symbol *Test = P.opaqueTest(Each);
  if (Test && P.seemsGuarded(Each))
    return true;
  Solution Failing = findWitness(P, Each, Where);
  if (!Failing.exists())
    return true;

  std::optional<Evidence> Doubt = makeOrdinary(P, Each, Where, Failing.Values);
  if (Each.Unlikely.Unless && BreakWhile(Each.Unlikely.Unless).isRefuted())
    Doubt = {Evidence::Intended, Likelihood::Unlikely, Each.Unlikely.Reason};
  goFurthest(P, Each, Where, Failing.Values);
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
      if (V.Faults.size() > Earlier || Each.Broken->is(0) || !mayBreak(L, Each))
        continue;
      if (Each.Broken->Opaque ||
          MaxKernelSearches.isExceededBy(
              ++Tries[{Fact.At.Site, Fact.At.Where, &On, R.Name}])) {
        IsOpen = true;
        continue;
      }
      if (!std::exchange(HasPath, true)) {
        Limits = limitsOf(L);
        L.bindPath();
      }
      Each.Rule = R.Name;
      Each.IsOfKernel = true;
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
