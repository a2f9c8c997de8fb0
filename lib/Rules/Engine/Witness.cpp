//===- Witness.cpp - Inputs that fail, and the nearest that pass ----------===//

#include "Witness.h"
#include "launchlint/Policy/Budgets.h"

using namespace llvm;

namespace launchlint {

static bool isInput(const Term *S) {
  return S->Unknown->Source == Symbol::Input;
}

Int valueOf(const Term *T, const Assignment &Values) {
  return evaluate(T, Values).nearest(0);
}

/// Fixes the bounded answers in \p T at their likely values, or else at the top
/// or the bottom of their ranges.
static Substitution pins(Problem &P, const Term *T, bool AtTop) {
  Substitution Pins;
  for (const Term *S : symbolsOfKind(T, Symbol::Device)) {
    auto Likely = P.Context.Likely.find(S);
    Pins[S] = P.L.constant(Likely != P.Context.Likely.end() ? Likely->second
                           : AtTop                          ? S->Bounds.Hi
                                                            : S->Bounds.Lo);
  }
  return Pins;
}

const Term *fixed(Problem &P, const Assignment &Values,
                  function_ref<bool(const Term *)> Which) {
  const Term *All = P.L.constant(1);
  for (const Term *S : P.In.Symbols)
    if (auto It = Values.find(S); It != Values.end() && Which(S))
      All = P.Terms.both(All, P.Terms.equal(S, P.L.constant(It->second)));
  return All;
}

void complete(Problem &P, Assignment &Values) {
  for (const Term *S : P.In.Symbols)
    Values.try_emplace(S, S->Unknown->Source == Symbol::Device
                              ? pins(P, S, /*AtTop=*/true)[S]->value()
                              : S->Bounds.nearest(1));
}

/// \p Condition holds with the bounded answers at both ends of their ranges,
/// and they are at the top.
static const Term *atBothEnds(TermFactory &Terms, const Term *Condition,
                              const Substitution &Top, Substitution Bottom) {
  const Term *Holds =
      Terms.both(Condition, substitute(Terms, Condition, Bottom));
  for (const Term *S : symbolsOf(Condition))
    if (const Term *Pin = Top.lookup(S))
      Holds = Terms.both(Holds, Terms.equal(S, Pin));
  return Holds;
}

/// A size may be either of two values that a variable has held, and break its
/// limit with both. This shows the later one, since the initial value is often
/// replaced before any launch.
static void preferStoredValues(Problem &P, const Limit &Each,
                               Assignment &Failing) {
  for (const Term *S : symbolsOf(Each.Value)) {
    if (!S->Opaque || !S->Unknown->IsFlag || !S->Unknown->IsPersistent)
      continue;
    Assignment Later = Failing;
    Later[S] = 1;
    if (evaluate(P.Terms.all({P.L.Path, P.Fits, Each.Broken}), Later).is(1))
      Failing = std::move(Later);
  }
}

static Solution leastFailing(Problem &P, const Limit &Each, const Term *Where) {
  const Term *Broken = P.Overflow.ideal(Each.Broken);
  const Term *Bearing =
      P.Terms.both(Broken, connectedTo(P.Terms, P.In.Given, Broken));
  const Term *Formula = P.Terms.both(
      Where, atBothEnds(P.Terms, Broken, pins(P, Broken, /*AtTop=*/true),
                        pins(P, Broken, /*AtTop=*/false)));
  for (const Term *S : symbolsOfKind(Bearing, Symbol::Device))
    if (P.Context.Likely.count(S))
      Formula = P.Terms.both(
          Formula, P.Terms.equal(S, P.L.constant(P.Context.Likely.lookup(S))));

  TermSet Order = Each.grows() ? TermSet() : P.culprits(Each);
  Order.set_union(symbolsOfKind(Broken, Symbol::Turn));
  if (Each.grows() && !P.Prover.probe(Formula, P.culprits(Each).getArrayRef()))
    return Solution();
  Solution S =
      P.Prover.smallest(Formula, Order.getArrayRef(),
                        symbolsOfKind(Formula, Symbol::Input).getArrayRef());
  if (!S.exists())
    return S;
  complete(P, S.Values);
  // The solver worked without wrapping, so check its answer in the arithmetic
  // of C++.
  if (!evaluate(P.Terms.both(P.L.Path, Each.Broken), S.Values).is(1))
    return Solution();
  preferStoredValues(P, Each, S.Values);
  if (symbolsOfKind(Each.Broken, Symbol::Device).empty())
    return S;
  const Term *AllButAnswers = fixed(P, S.Values, [&](const Term *T) {
    return T->Unknown->Source != Symbol::Device || P.Context.Likely.count(T);
  });
  if (!P.Prover
           .solve(P.Terms.all(
               {AllButAnswers, P.L.Path, P.Terms.negate(Each.Broken)}))
           .isRefuted())
    return Solution();
  return S;
}

Solution findWitness(Problem &P, const Limit &Each, const Term *Where) {
  Solution Least = leastFailing(P, Each, Where);
  if (!Least.exists())
    return Least;
  // With these inputs the program may end earlier, as at a division by zero.
  const Term *Needed = P.L.bindCondition(P.L.Fact.Reach.NoTrapOrHangBefore);
  if (!evaluate(Needed, Least.Values).is(0))
    return Least;
  Solution Further =
      leastFailing(P, Each, P.Terms.both(Where, P.Overflow.ideal(Needed)));
  return Further.exists() ? Further : Least;
}

/// The launch is reached and keeps every limit. Null if a size is opaque, since
/// no input is then sure to pass.
static const Term *passes(Problem &P) {
  const Term *Kept = P.Terms.negate(
      P.Overflow.ideal(P.anyBroken([](const Limit &) { return true; })));
  if (Kept->Opaque)
    return nullptr;
  return P.Terms.all({P.reached(), P.In.Plausible,
                      atBothEnds(P.Terms, Kept, pins(P, Kept, /*AtTop=*/true),
                                 pins(P, Kept, /*AtTop=*/false))});
}

Solution findAnyControl(Problem &P) {
  const Term *Passes = passes(P);
  if (!Passes)
    return Solution();
  Solution S = P.Prover.smallest(
      Passes, {}, symbolsOfKind(Passes, Symbol::Input).getArrayRef());
  complete(P, S.Values);
  return S;
}

Solution findSoleWitness(Problem &P, const Limit &Each,
                         ArrayRef<const Limit *> Others, const Term *&Where) {
  const Term *Broken = P.anyBroken(
      [&](const Limit &Other) { return is_contained(Others, &Other); });
  const Term *Alone =
      P.Terms.both(Where, P.Terms.negate(P.Overflow.ideal(Broken)));
  Solution Failing = findWitness(P, Each, Alone);
  // The solver may give up on all the inputs at once. Changing one input of a
  // witness that breaks other limits too is far less work.
  if (Failing.Result == Solution::Unknown && !Broken->is(0)) {
    P.Prover.renewBudget();
    const Solution Rough = findWitness(P, Each, Where);
    const TermSet Inputs = symbolsOfKind(P.anyBroken([&](const Limit &Other) {
      return Rough.exists() && is_contained(Others, &Other) &&
             valueOf(Other.Broken, Rough.Values);
    }),
                                         Symbol::Input);
    for (const Term *Changed :
         Inputs.getArrayRef().take_front(MaxMendedInputs.clamp(Inputs.size())))
      if (!Failing.exists())
        Failing = findWitness(
            P, Each,
            P.Terms.both(Alone, fixed(P, Rough.Values, [&](const Term *S) {
                           return isInput(S) && S != Changed;
                         })));
  }
  if (Failing.exists())
    Where = Alone;
  return Failing;
}

Solution findControl(Problem &P, const Assignment &Failing,
                     const Term *Varied) {
  const Term *Passes = Varied ? passes(P) : nullptr;
  if (!Passes)
    return Solution();
  const Term *Formula =
      P.Terms.both(Passes, fixed(P, Failing, [&](const Term *S) {
                     return isInput(S) && S != Varied;
                   }));
  Solution S = P.Prover.solve(P.Terms.both(
      Formula,
      P.Terms.equal(Varied, P.L.constant(Failing.lookup(Varied) - 1))));
  if (!S.exists())
    S = P.Prover.smallest(Formula, Varied);
  complete(P, S.Values);
  // That one thread keeps a limit says nothing of the others.
  const Term *InSomeThread = P.anyBroken([](const Limit &Each) {
    return Each.IsOfKernel && Each.Broken->has(Symbol::Turn);
  });
  if (S.exists() && !InSomeThread->is(0) &&
      !P.Prover
           .solve(P.Terms.all({fixed(P, S.Values, isInput), P.reached(),
                               P.Overflow.ideal(InSomeThread)}))
           .isRefuted())
    return Solution();
  return S;
}

static Sample sample(Problem &P, const Assignment &Values) {
  Sample S;
  for (const Term *Symbol : P.In.Symbols)
    if (isInput(Symbol) &&
        (!Symbol->Unknown->IsNullTest || Values.lookup(Symbol)) &&
        none_of(S.Inputs, [&](const auto &I) {
          return I.first == Symbol->Unknown->Name;
        }))
      S.Inputs.emplace_back(Symbol->Unknown->Name,
                            std::min<Int>(Values.lookup(Symbol), INT64_MAX));
  Extent Cluster;
  for (unsigned I = 0; I < 3; ++I) {
    S.Grid[I] = valueOf(P.L.Grid[I], Values);
    S.Block[I] = valueOf(P.L.Block[I], Values);
    Cluster[I] = valueOf(P.L.Cluster[I], Values);
  }
  if (!P.L.isLaunch()) {
    S.SharedOptIn = valueOf(P.L.Shared, Values);
    return S;
  }
  if (Cluster != Extent{0, 0, 0})
    S.Cluster = Cluster;
  S.SharedBytes = valueOf(P.L.Shared, Values);
  S.NonPortableCluster =
      valueOf(P.L.On.bind(P.L.Fact.Settings.NonPortable), Values);
  Int Granted = valueOf(P.L.On.bind(P.L.Fact.Settings.SharedLimit), Values);
  if (S.SharedBytes &&
      Granted + valueOf(P.L.On.staticShared(P.L.Fact.Of), Values) !=
          P.L.GPU.SharedDefault)
    S.SharedOptIn = Granted;
  return S;
}

/// A launch just inside each limit that \p Failing breaks.
static Sample repair(Problem &P, const Assignment &Failing) {
  Sample S = sample(P, Failing);
  S.Inputs.clear();
  for (const Limit &Each : P.Limits) {
    if (!Each.Broken || Each.IsOfKernel)
      continue;
    Substitution Bottom = pins(P, Each.Broken, /*AtTop=*/false);
    for (const auto &Pin : pins(P, Each.Allowed, /*AtTop=*/false))
      Bottom.insert(Pin);
    if (valueOf(substitute(P.Terms, Each.Broken, Bottom), Failing))
      Each.Repair(S,
                  valueOf(substitute(P.Terms, Each.Allowed, Bottom), Failing));
  }
  return S;
}

int64_t largestInputOf(Problem &P, const Assignment &Values) {
  Int Largest = 0;
  for (const Term *S : P.In.Symbols)
    if (isInput(S))
      Largest = std::max(Largest, Values.lookup(S));
  return std::min<Int>(Largest, INT64_MAX);
}

/// Raises what is opaque in the kernel's opt-in to cover the launch, as far as
/// the GPU allows. Otherwise the launch would break a limit for no reason.
static Assignment withEnoughOptIn(Problem &P, Assignment Values) {
  if (!P.L.isLaunch())
    return Values;
  const Term *Granted = P.L.On.bind(P.L.Fact.Settings.SharedLimit);
  const Int Most =
      P.L.GPU.SharedOptIn - valueOf(P.L.On.staticShared(P.L.Fact.Of), Values);
  const Int Needed = std::min(valueOf(P.L.Shared, Values), Most);
  for (const Term *S : symbolsOf(Granted)) {
    if (!S->Opaque || S->Unknown->IsFlag || occursIn(S, P.L.Shared) ||
        valueOf(Granted, Values) >= Needed)
      continue;
    Assignment Raised = Values;
    Raised[S] = S->Bounds.nearest(Needed);
    if (Range{Needed, Most}.contains(valueOf(Granted, Raised)))
      Values = std::move(Raised);
  }
  return Values;
}

Witness makeWitness(Problem &P, const Assignment &Found,
                    const Solution &Passing) {
  const Assignment Failing = withEnoughOptIn(P, Found);
  Witness W;
  W.Launch = sample(P, Failing);
  W.LargestNeeded = largestInputOf(P, Failing);
  W.Refused = valueOf(
      P.anyBroken([](const Limit &Each) { return !Each.IsOfKernel; }), Failing);
  if (Passing.exists())
    W.Control = sample(P, Passing.Values);
  else if (W.Refused)
    W.Control = repair(P, Failing);
  if (P.Context.Options.WantsRunnableWitness && P.L.Fact.From.Entry) {
    W.Unit = P.L.Fact.From.Entry->Values.File;
    W.Macros = P.L.Fact.Supposed.Macros;
  }
  W.OptInRequest = !P.L.isLaunch();
  W.Cooperative = P.L.Fact.Form == LaunchFact::Cooperative;
  if (W.Cooperative)
    W.SMCount = P.Context.Options.SMCount;
  W.StaticSharedBytes = valueOf(P.L.On.staticShared(P.L.Fact.Of), Failing);
  if (std::optional<KernelResources> Used = P.L.On.resources(P.L.Fact.Of))
    W.Registers = Used->Registers;
  if (const Kernel *K = P.L.kernel()) {
    W.KernelName = K->Name;
    W.MaxThreads = K->MaxThreads;
    W.MaxClusterBlocks = K->MaxClusterBlocks;
    W.RequiredBlock = K->RequiredBlock;
    W.KernelCluster = K->Cluster;
  }
  // A cluster that was required at run time binds as a declared one does.
  if (P.L.Fact.Settings.RequiredCluster[0]) {
    Extent Required;
    for (auto [Axis, T] : zip(Required, P.L.Fact.Settings.RequiredCluster))
      Axis = valueOf(P.L.On.bind(T), Failing);
    if (!is_contained(Required, 0) && W.Launch.Cluster != Required)
      W.KernelCluster = Required;
  }
  return W;
}

std::optional<Curve> plot(const Limit &Each, Assignment Failing,
                          const Term *Varied) {
  constexpr Int Steps = 32;
  if (Each.IsOfKernel || Varied->Unknown->IsFlag ||
      !occursIn(Varied, Each.Value))
    return std::nullopt;
  Curve C = {Varied->Unknown->Name,
             Each.Subject,
             int64_t(valueOf(Each.Allowed, Failing)),
             {}};
  const Int At = Failing.lookup(Varied);
  // A zero dimension ends at some small size.
  Int Last = 2 * At;
  for (Failing[Varied] = Last;
       C.Limit == 1 && Last < MaxSize && valueOf(Each.Value, Failing) < 3;)
    Failing[Varied] = Last = 2 * Last + 1;
  Last = std::min(Last, Varied->Bounds.Hi);

  std::set<Int> Inputs = {At};
  for (Int I = 0; I <= Steps; ++I)
    Inputs.insert(1 + (Last - 1) * I / Steps);
  for (Int Input : Inputs) {
    Failing[Varied] = Input;
    C.Points.emplace_back(
        Input, std::min<Int>(valueOf(Each.Value, Failing), INT64_MAX));
  }
  return C;
}

} // namespace launchlint
