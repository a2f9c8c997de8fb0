//===- Witness.cpp - Inputs that fail, and the nearest that pass ----------===//

#include "Judge.h"

using namespace llvm;

namespace launchlint {

static bool isInput(const Term *S) {
  return S->Unknown->Source == Symbol::Input;
}

Int Judge::valueOf(const Term *T, const Assignment &Values) {
  return evaluate(T, Values).nearest(0);
}

Substitution Judge::pins(const Term *T, bool AtTop) const {
  Substitution Pins;
  for (const Term *S : symbolsOfKind(T, Symbol::Device)) {
    auto Likely = Context.Likely.find(S);
    Pins[S] = L.constant(Likely != Context.Likely.end() ? Likely->second
                         : AtTop                        ? S->Bounds.Hi
                                                        : S->Bounds.Lo);
  }
  return Pins;
}

const Term *Judge::fixed(const Assignment &Values,
                         function_ref<bool(const Term *)> Which) {
  const Term *All = L.constant(1);
  for (const Term *S : In.Symbols)
    if (auto It = Values.find(S); It != Values.end() && Which(S))
      All = Terms.both(All, Terms.equal(S, L.constant(It->second)));
  return All;
}

void Judge::complete(Assignment &Values) const {
  for (const Term *S : In.Symbols)
    Values.try_emplace(S, S->Unknown->Source == Symbol::Device
                              ? pins(S, /*AtTop=*/true)[S]->value()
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

Solution Judge::findWitness(const Limit &Each, const Term *Where) {
  const Term *Broken = Overflow.ideal(Each.Broken);
  const Term *Bearing =
      Terms.both(Broken, connectedTo(Terms, In.Given, Broken));
  const Term *Formula =
      Terms.both(Where, atBothEnds(Terms, Broken, pins(Broken, /*AtTop=*/true),
                                   pins(Broken, /*AtTop=*/false)));
  for (const Term *S : symbolsOfKind(Bearing, Symbol::Device))
    if (Context.Likely.count(S))
      Formula = Terms.both(
          Formula, Terms.equal(S, L.constant(Context.Likely.lookup(S))));

  TermSet Order = culprits(Each);
  Order.set_union(symbolsOfKind(Broken, Symbol::Turn));
  Solution S =
      Prover.smallest(Formula, Order.getArrayRef(),
                      symbolsOfKind(Formula, Symbol::Input).getArrayRef());
  if (!S.exists())
    return S;
  complete(S.Values);
  // Once more in the arithmetic of C++, which the solver was spared.
  if (!evaluate(Terms.both(L.Path, Each.Broken), S.Values).is(1))
    return Solution();
  if (symbolsOfKind(Each.Broken, Symbol::Device).empty())
    return S;
  const Term *AllButAnswers = fixed(S.Values, [&](const Term *T) {
    return T->Unknown->Source != Symbol::Device || Context.Likely.count(T);
  });
  if (!Prover
           .solve(Terms.all({AllButAnswers, L.Path, Terms.negate(Each.Broken)}))
           .isRefuted())
    return Solution();
  return S;
}

Solution Judge::findControl(const Assignment &Failing, const Term *Varied) {
  const Term *Passes = Terms.negate(
      Overflow.ideal(anyBroken([](const Limit &) { return true; })));
  // No input makes sure of a launch that has an opaque size.
  if (!Varied || Passes->Opaque)
    return Solution();
  const Term *Formula = Terms.all(
      {reached(), In.Plausible,
       fixed(Failing, [&](const Term *S) { return isInput(S) && S != Varied; }),
       atBothEnds(Terms, Passes, pins(Passes, /*AtTop=*/true),
                  pins(Passes, /*AtTop=*/false))});
  Solution S = Prover.solve(Terms.both(
      Formula, Terms.equal(Varied, L.constant(Failing.lookup(Varied) - 1))));
  if (!S.exists())
    S = Prover.smallest(Formula, Varied);
  complete(S.Values);
  return S;
}

Sample Judge::sample(const Assignment &Values) {
  Sample S;
  for (const Term *Symbol : In.Symbols)
    if (isInput(Symbol) &&
        (!Symbol->Unknown->IsNullTest || Values.lookup(Symbol)) &&
        none_of(S.Inputs, [&](const auto &I) {
          return I.first == Symbol->Unknown->Name;
        }))
      S.Inputs.emplace_back(Symbol->Unknown->Name,
                            std::min<Int>(Values.lookup(Symbol), INT64_MAX));
  Extent Cluster;
  for (unsigned I = 0; I < 3; ++I) {
    S.Grid[I] = valueOf(L.Grid[I], Values);
    S.Block[I] = valueOf(L.Block[I], Values);
    Cluster[I] = valueOf(L.Cluster[I], Values);
  }
  if (!L.isLaunch()) {
    S.SharedOptIn = valueOf(L.Shared, Values);
    return S;
  }
  if (Cluster != Extent{0, 0, 0})
    S.Cluster = Cluster;
  S.SharedBytes = valueOf(L.Shared, Values);
  S.NonPortableCluster = valueOf(L.On.bind(L.Fact.NonPortable), Values);
  Int Granted = valueOf(L.On.bind(L.Fact.SharedLimit), Values);
  if (S.SharedBytes &&
      Granted + valueOf(L.On.staticShared(L.Fact.Of), Values) !=
          L.GPU.SharedDefault)
    S.SharedOptIn = Granted;
  return S;
}

/// A launch just inside each limit that \p Failing breaks.
Sample Judge::repair(const Assignment &Failing) {
  Sample S = sample(Failing);
  S.Inputs.clear();
  for (const Limit &Each : Limits) {
    if (!Each.Broken)
      continue;
    Substitution Bottom = pins(Each.Broken, /*AtTop=*/false);
    for (const auto &Pin : pins(Each.Allowed, /*AtTop=*/false))
      Bottom.insert(Pin);
    if (valueOf(substitute(Terms, Each.Broken, Bottom), Failing))
      Each.Repair(S, valueOf(substitute(Terms, Each.Allowed, Bottom), Failing));
  }
  return S;
}

Witness Judge::evidence(const Assignment &Failing, const Solution &Passing) {
  Witness W;
  W.Launch = sample(Failing);
  W.Refused = valueOf(anyBroken([](const Limit &) { return true; }), Failing);
  if (Passing.exists())
    W.Control = sample(Passing.Values);
  else if (W.Refused)
    W.Control = repair(Failing);
  W.OptInRequest = !L.isLaunch();
  W.Cooperative = L.Fact.Form == LaunchFact::Cooperative;
  if (W.Cooperative)
    W.SMCount = Context.Options.SMCount;
  W.StaticSharedBytes = valueOf(L.On.staticShared(L.Fact.Of), Failing);
  if (std::optional<KernelResources> Used = L.On.resources(L.Fact.Of))
    W.Registers = Used->Registers;
  if (const Kernel *K = L.kernel()) {
    W.KernelName = K->Name;
    W.MaxThreads = K->MaxThreads;
    W.MaxClusterBlocks = K->MaxClusterBlocks;
    W.RequiredBlock = K->RequiredBlock;
    W.KernelCluster = K->Cluster;
  }
  return W;
}

} // namespace launchlint
