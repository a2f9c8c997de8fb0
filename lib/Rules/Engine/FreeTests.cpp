//===- FreeTests.cpp - Drops the tests that say nothing of a launch -------===//

#include "FreeTests.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Symbolic/TermTable.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace launchlint {

/// The symbol that \p Atom tests, if that is all it does.
static const Term *testedSymbol(const Term *Atom) {
  if (Atom->Kind == Op::Equal && (*Atom)[1]->is(0))
    Atom = unwrapped((*Atom)[0]);
  bool IsFree = Atom->Unknown && Atom->Unknown->Source == Symbol::Foreign &&
                !Atom->Unknown->Constraint && !Atom->Unknown->MayBeFixed;
  return IsFree ? Atom : nullptr;
}

Substitution freeTests(TermFactory &Terms, const LaunchFact &Fact,
                       const Term *Path) {
  if (!Path->has(Symbol::Foreign))
    return Substitution();
  SmallVector<const Term *> OtherUses = {Fact.Settings.SharedLimit,
                                         Fact.Settings.NonPortable};
  for (const Quantity &Q : Fact.sizes())
    OtherUses.push_back(Q.Value);
  const DenseSet<unsigned> Testers = Fact.testers();

  // A test, and the outcome that the path wants of it.
  using Literal = std::pair<const Term *, bool>;
  SmallVector<Literal> Wanted, Work = {{Path, true}};
  enum { WantedFalse = 1, WantedTrue = 2, Tested = 4, Used = 8 };
  TermTable Seen;
  while (!Work.empty()) {
    const auto [T, Outcome] = Work.pop_back_val();
    if (!T->has(Symbol::Foreign) ||
        !Seen.mark(T, Outcome ? WantedTrue : WantedFalse))
      continue;
    if (T->Kind == Op::And || T->Kind == Op::Or || T->Kind == Op::Not) {
      for (const Term *Operand : T->Operands)
        Work.emplace_back(Operand, Outcome != (T->Kind == Op::Not));
    } else if (const Term *S = testedSymbol(T); S && Seen.mark(S, Tested)) {
      Wanted.emplace_back(T, Outcome);
    } else {
      OtherUses.push_back(T);
    }
  }
  walk(OtherUses, [&](const Term *T) {
    return T->has(Symbol::Foreign) && Seen.mark(T, Used);
  });

  Substitution Outcomes(Wanted.size());
  for (const auto &[Test, Outcome] : Wanted)
    if (const Term *S = testedSymbol(Test);
        !(*Seen.lookup(S) & Used) && !Testers.contains(S->Unknown->Family))
      Outcomes[Test] = Terms.constant(Outcome);
  return Outcomes;
}

bool holdsWhateverIsLost(TermFactory &Terms, const Term *Condition) {
  SmallVector<const Term *, MaxFreeTests.Limit> Tests;
  walk(Condition, [&](const Term *T) {
    if (T->Kind == Op::And || T->Kind == Op::Or || T->Kind == Op::Not)
      return true;
    if (T->hasKnownSymbol() || T->has(Symbol::Lost))
      Tests.push_back(T);
    return false;
  });
  return !MaxFreeTests.isExceededBy(Tests.size()) &&
         all_of(seq(1u << Tests.size()), [&](unsigned Outcomes) {
           Substitution Case;
           for (const auto &[I, Test] : enumerate(Tests))
             Case[Test] = Terms.constant(Outcomes >> I & 1);
           return !substitute(Terms, Condition, Case)->is(0);
         });
}

} // namespace launchlint
