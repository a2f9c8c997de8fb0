//===- KnownCases.cpp - Where opaque values do not matter -----------------===//

#include "KnownCases.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace launchlint {

/// The tests of opaque values alone that choose among the values of \p T.
static TermSet opaqueTestsIn(const Term *T) {
  TermSet Tests;
  auto AddTests = [&](const Term *Part) {
    bool Combines = is_contained({Op::And, Op::Or, Op::Not}, Part->Kind);
    if (Part->Opaque && !Combines && !Part->hasKnownSymbol())
      Tests.insert(Part);
    return Part->Opaque && Combines;
  };
  walk(T, [&](const Term *Node) {
    if (Node->Kind == Op::Ite)
      walk((*Node)[0], AddTests);
    return Node->Opaque && Tests.size() <= MaxSplitTests.Limit &&
           !Tests.contains(Node);
  });
  return Tests;
}

/// When the value of \p T is computed from no opaque symbol.
static const Term *whenKnown(TermFactory &Terms, const Term *T,
                             Substitution &Memo) {
  if (!T->Opaque || T->Unknown)
    return Terms.constant(!T->Opaque);
  if (const Term *Earlier = Memo.lookup(T))
    return Earlier;
  SmallVector<const Term *, 3> Known;
  for (const Term *Operand : T->Operands)
    Known.push_back(whenKnown(Terms, Operand, Memo));

  const Term *Result = Terms.all(Known);
  if (T->Kind == Op::Ite)
    Result = Terms.both(Known[0], Terms.ite((*T)[0], Known[1], Known[2]));
  // Either side can decide these alone.
  if (T->Kind == Op::And || T->Kind == Op::Or)
    for (const auto &[Side, IsKnown] : zip(T->Operands, Known))
      Result = Terms.either(
          Result,
          Terms.both(IsKnown, T->Kind == Op::Or ? Side : Terms.negate(Side)));
  return Memo[T] = Result;
}

const Term *whateverIsOpaque(TermFactory &Terms, const Term *Condition) {
  TermSet Tests = opaqueTestsIn(Condition);
  if (MaxSplitTests.isExceededBy(Tests.size()))
    Tests.clear();
  const Term *Always = Terms.constant(1);
  Substitution Memo;
  for (unsigned Outcomes : seq(1u << Tests.size())) {
    Substitution Case;
    for (const auto &[I, Test] : enumerate(Tests))
      Case[Test] = Terms.constant(Outcomes >> I & 1);
    const Term *Holds = substitute(Terms, Condition, Case);
    Always = Terms.all({Always, whenKnown(Terms, Holds, Memo), Holds});
    if (Always->is(0))
      return nullptr;
  }

  // Any value will do for what is left, since nothing is computed from it.
  Substitution Unused;
  for (const Term *S : symbolsOf(Always))
    if (S->Opaque)
      Unused[S] = Terms.constant(S->Bounds.nearest(1),
                                 S->Type.Real ? S->Type : Arithmetic());
  Always = substitute(Terms, Always, Unused);
  return Always->is(0) ? nullptr : Always;
}

/// Whether \p Test can go either way, whatever the inputs of \p Fact are.
static bool isFree(const Term *Test, const LaunchFact &Fact) {
  return all_of(symbolsOf(Test), [&](const Term *S) {
    const Symbol &Flag = *S->Unknown;
    return Flag.Source == Symbol::Foreign && !Flag.IsPersistent &&
           !Flag.Constraint &&
           (Flag.IsFlag || (Test->Kind == Op::Equal && (*Test)[1]->is(0))) &&
           none_of(Fact.sizes(), [&](const Quantity &Q) {
             return is_contained(Q.TestedBy, Flag.Family);
           });
  });
}

std::vector<KnownCase> casesOf(TermFactory &Terms, const LaunchFact &Fact) {
  TermSet Tests;
  for (const Quantity &Q : Fact.sizes())
    if (Q.Value->has(Symbol::Input))
      Tests.set_union(opaqueTestsIn(Q.Value));
  Tests.remove_if([&](const Term *Test) { return !isFree(Test, Fact); });
  std::vector<KnownCase> Cases;
  if (Tests.empty() || MaxSplitTests.isExceededBy(Tests.size()))
    return Cases;

  for (unsigned Outcomes : seq(1u << Tests.size())) {
    KnownCase Case = {Fact, Terms.constant(1)};
    Substitution Chosen;
    for (const auto &[I, Test] : enumerate(Tests)) {
      bool Holds = Outcomes >> I & 1;
      Chosen[Test] = Terms.constant(Holds);
      Case.When = Terms.both(Case.When, Holds ? Test : Terms.negate(Test));
    }
    LaunchFact &New = Case.Fact;
    bool IsNews = false;
    for (Quantity &Q : New.sizes()) {
      const Term *Old =
          std::exchange(Q.Value, substitute(Terms, Q.Value, Chosen));
      Q.Guessed = true;
      IsNews |= Old->Opaque && !Q.Value->Opaque && Q.Value->has(Symbol::Input);
    }
    New.Reach.Path =
        Terms.both(substitute(Terms, New.Reach.Path, Chosen), Case.When);
    if (!Fact.Reach.restsOnSupposition())
      New.Reach.KnownPath = New.Reach.Path;
    New.Settings.SharedLimit =
        substitute(Terms, New.Settings.SharedLimit, Chosen);
    if (IsNews && !New.Reach.Path->is(0))
      Cases.push_back(std::move(Case));
  }
  return Cases;
}

} // namespace launchlint
