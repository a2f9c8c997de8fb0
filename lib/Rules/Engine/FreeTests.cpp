//===- FreeTests.cpp - Drops the tests that say nothing of a launch -------===//

#include "FreeTests.h"
#include "launchlint/Policy/Budgets.h"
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
  DenseSet<const Term *> Used;
  DenseSet<unsigned> Testers;
  auto Use = [&](const Term *T) {
    walk(T, [&](const Term *Node) { return Used.insert(Node).second; });
  };
  for (const Quantity &Q : Fact.sizes()) {
    Use(Q.Value);
    Testers.insert(Q.TestedBy.begin(), Q.TestedBy.end());
  }
  Use(Fact.Settings.SharedLimit);
  Use(Fact.Settings.NonPortable);

  // A test, and the outcome that the path wants of it.
  using Literal = std::pair<const Term *, unsigned>;
  DenseMap<const Term *, Literal> Wanted;
  DenseSet<Literal> Seen;
  SmallVector<Literal> Work = {{Path, 1}};
  while (!Work.empty()) {
    Literal Next = Work.pop_back_val();
    auto [T, Outcome] = Next;
    if (!Seen.insert(Next).second)
      continue;
    if (T->Kind == Op::And || T->Kind == Op::Or || T->Kind == Op::Not) {
      for (const Term *Operand : T->Operands)
        Work.emplace_back(Operand, Outcome != (T->Kind == Op::Not));
    } else if (const Term *S = testedSymbol(T);
               !S || !Wanted.try_emplace(S, Next).second) {
      Use(T);
    }
  }

  Substitution Outcomes;
  for (const auto &[S, Test] : Wanted)
    if (!Used.contains(S) && !Testers.contains(S->Unknown->Family))
      Outcomes[Test.first] = Terms.constant(Test.second);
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
