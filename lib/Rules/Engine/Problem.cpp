//===- Problem.cpp - A launch and its limits as formulas ------------------===//

#include "Problem.h"
#include "Unknowns.h"

using namespace llvm;

namespace launchlint {

Problem::Problem(const Launch &L, ArrayRef<Limit> Limits, Solver &Prover)
    : Context(L.On.Context), Terms(Context.Terms), Prover(Prover),
      Overflow(Context.Overflow), L(L), Limits(Limits), In(L, Limits),
      Fits(Overflow.fits(L.Shared)) {
  for (const Term *Axis : concat<const Term *const>(L.Grid, L.Block, L.Cluster))
    Fits = Terms.both(Fits, Overflow.fits(Axis));
}

const Term *Problem::reached() {
  return Terms.all(
      {In.InRange, Overflow.holds(In.Given), Overflow.holds(L.Path), Fits});
}

const Term *Problem::anyBroken(function_ref<bool(const Limit &)> Counts) {
  const Term *Any = L.constant(0);
  for (const Limit &Each : Limits)
    if (Each.Broken && Counts(Each))
      Any = Terms.either(Any, Each.Broken);
  return Any;
}

/// Whether \p S may be the outcome of a test of a size that \p Each is about.
static bool mayTest(const Symbol &S, const Limit &Each) {
  return any_of(Each.Sources, [&](const Quantity *Q) {
    return is_contained(Q->TestedBy, S.Family);
  });
}

const Symbol *Problem::opaqueTest(const Limit &Each) const {
  for (const Term *T : In.OpaqueInPath)
    // For code that is not shown to run, it is not known what has run before.
    if (const Symbol &S = *T->Unknown; S.Source == Symbol::Lost ||
                                       (S.IsPersistent && !L.Fact.Reach.Runs) ||
                                       mayTest(S, Each))
      return &S;
  // A launch that always fails may be behind a test that no run passes.
  auto MayBeFixed = [](const Term *S) { return S->Unknown->MayBeFixed; };
  if (!Each.Broken->has(Symbol::Input) && any_of(In.OpaqueInPath, MayBeFixed))
    for (const Term *Test : conjunctsOf(L.Path))
      if (TermSet Tested = symbolsOfKind(Test, Symbol::Foreign);
          !Tested.empty() && all_of(Tested, MayBeFixed))
        return Tested.front()->Unknown;
  // Which values two variables that outlive a call hold together is not kept.
  for (const Symbol *Other : In.PersistentTests)
    if (Other->Family != In.PersistentTests.front()->Family)
      return Other;
  return nullptr;
}

bool Problem::seemsGuarded(const Limit &Each) const {
  // It was looked up, as in a set of the sizes that are supported.
  if (any_of(In.OpaqueInPath, [&](const Term *T) {
        const Symbol &S = *T->Unknown;
        return mayTest(S, Each) && S.Why.is(Reason::LookedUpByLibrary);
      }))
    return true;
  if (Each.IsOfKernel)
    return false;
  auto IsSize = [&](const Term *T) {
    return unwrapped(T) == unwrapped(Each.Value) ||
           any_of(Each.Sources, [&](const Quantity *Q) {
             return unwrapped(T) == unwrapped(L.On.bind(Q->Value));
           });
  };
  // The code knows the limit, or compares the size with what may be that.
  bool Found = any_of(L.Fact.Written.Checks, [&](const LimitCheck &Check) {
    return IsSize(L.On.bind(Check.Checked)) && Check.Limit->isConstant() &&
           Each.Allowed->Bounds.contains(Check.Limit->value());
  });
  walk(L.Path, [&](const Term *T) {
    if (T->Kind == Op::Less)
      for (unsigned I : {0, 1})
        Found |= IsSize((*T)[I]) && (*T)[1 - I]->Opaque;
    return T->Opaque && !Found;
  });
  return Found;
}

std::string Problem::whyPathIsUnknown(const Limit &Each) const {
  const Symbol *S = opaqueTest(Each);
  if (!S || (L.Fact.Supposed.OpaqueValues && !seemsGuarded(Each)))
    return "";
  return Each.Subject +
         (S->Source == Symbol::Foreign && mayTest(*S, Each)
              ? " may be kept within its limit by a test of "
              : " may break a limit, but reaching the launch depends on ") +
         describeOpaque(*S, L.Fact);
}

TermSet Problem::culprits(const Limit &Each) {
  // That a kernel's loop makes a turn at all goes without saying.
  TermSet Blamed = symbolsOfKind(
      Each.IsOfKernel
          ? connectedTo(Terms, Each.Broken, Terms.sub(Each.Value, Each.Allowed))
          : Each.Broken,
      Symbol::Input);
  if (!Blamed.empty())
    return Blamed;
  return symbolsOfKind(
      connectedTo(Terms, Terms.both(In.Given, L.Path), Each.Broken),
      Symbol::Input);
}

} // namespace launchlint
