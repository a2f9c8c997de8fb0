//===- Rewriter.cpp - Replaces the symbols of a launch --------------------===//

#include "Rewriter.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

void absorb(Quantity &Into, const Quantity &From) {
  for (const Waypoint &W : From.Trail)
    if (!MaxLinkedWaypoints.isUsedUpBy(Into.Trail.size()))
      Into.Trail.push_back(W);
  if (!is_sorted(Into.TestedBy))
    sort(Into.TestedBy);
  SmallVector<unsigned, 2> More = From.TestedBy, Both;
  if (!is_sorted(More))
    sort(More);
  std::set_union(Into.TestedBy.begin(), Into.TestedBy.end(), More.begin(),
                 More.end(), std::back_inserter(Both));
  Into.TestedBy = std::move(Both);
  Into.Guessed |= From.Guessed;
}

SmallVector<const Term *, 12> sizesOf(const LaunchFact &Fact) {
  SmallVector<const Term *, 12> Sizes = {Fact.Settings.SharedLimit};
  for (const Quantity &Q : Fact.sizes())
    Sizes.push_back(Q.Value);
  return Sizes;
}

bool isTooLarge(const Term *T) {
  return MaxLinkedNodes.isExceededBy(countNodes(T, MaxLinkedNodes.Limit));
}

const Term *Rewriter::symbol(const Term *S) {
  if (std::optional<Quantity> Q = Replace(S))
    return (Replaced[S] = std::move(*Q)).Value;
  Symbol Meaning = *S->Unknown;
  if (Meaning.Source == Symbol::Device) {
    DeviceQuery Old = Facts.Queries.lookup(S), New = Old;
    New.Threads = term(Old.Threads);
    New.SharedBytes = term(Old.SharedBytes);
    if (New.Threads == Old.Threads && New.SharedBytes == Old.SharedBytes)
      return S;
    const Term *Asked = Terms.symbol(Meaning, S->Bounds, S->Type);
    Facts.Queries[Asked] = New;
    return Asked;
  }
  if (!Renumber) {
    // The count of a loop's turns is constrained by the bound of the loop.
    Rewritten[S] = S;
    if (Meaning.Source == Symbol::Turn)
      S->Unknown->Constraint = term(Meaning.Constraint);
    return S;
  }
  Meaning.Family = Renumber(Meaning.Family);
  const Term *Copy = Rewritten[S] = Terms.symbol(Meaning, S->Bounds, S->Type);
  Copy->Unknown->Constraint = term(Meaning.Constraint);
  Copy->Unknown->Presumed = term(Meaning.Presumed);
  return Copy;
}

const Term *Rewriter::term(const Term *T) {
  if (!T || T->isConstant())
    return T;
  if (const Term *Known = Rewritten.lookup(T))
    return Known;
  SmallVector<const Term *, 3> Operands;
  for (const Term *Operand : T->Operands)
    Operands.push_back(term(Operand));
  const Term *New = T->Unknown ? symbol(T)
                    : ArrayRef(Operands) == T->Operands
                        ? T
                        : Terms.make(T->Kind, Operands, T->Type);
  if (Facts.LoopTests.contains(T))
    Facts.LoopTests.insert(New);
  return Rewritten[T] = New;
}

Quantity Rewriter::quantity(Quantity Q) {
  const Term *Old = std::exchange(Q.Value, term(Q.Value));
  for (Waypoint &W : Q.Trail)
    for (const Term *&Held : W.Held)
      Held = term(Held);
  if (Renumber)
    for (unsigned &Family : Q.TestedBy)
      Family = Renumber(Family);
  for (const Term *S : symbolsOf(Old))
    if (auto It = Replaced.find(S); It != Replaced.end())
      absorb(Q, It->second);
  return Q;
}

const Term *Rewriter::knownPart(const Term *Known) {
  const Term *Whole = term(Known);
  if (none_of(Replaced, [](const auto &Entry) { return Entry.second.Guessed; }))
    return Whole;
  const Term *Part = Terms.constant(1);
  bool IsWhole = true;
  for (const Term *Condition : conjunctsOf(Known)) {
    if (any_of(symbolsOf(Condition), [&](const Term *S) {
          auto It = Replaced.find(S);
          return It != Replaced.end() && It->second.Guessed;
        }))
      IsWhole = false;
    else
      Part = Terms.both(Part, term(Condition));
  }
  return IsWhole ? Whole : Part;
}

const Term *Rewriter::constraintsIn(ArrayRef<const Term *> Roots) {
  const Term *All = Terms.constant(1);
  for (const Term *S : symbolsOf(Roots))
    if (S->Unknown->Constraint && Replaced.contains(S))
      All = Terms.both(All, term(S->Unknown->Constraint));
  return All;
}

void Rewriter::rewrite(LaunchFact &Fact) {
  SmallVector<const Term *, 12> Roots = sizesOf(Fact);
  Roots.push_back(Fact.Reach.Path);
  for (Quantity &Q : Fact.sizes())
    Q = quantity(std::move(Q));
  for (Quantity &Q : make_second_range(Fact.Work.Arguments))
    Q = quantity(std::move(Q));
  for (Division &Axis : Fact.Written.GridDivisions)
    for (const Term **T : {&Axis.Dividend, &Axis.Divisor})
      *T = term(*T);
  const Term *Known = knownPart(Fact.Reach.KnownPath);
  for (const Term **T :
       {&Fact.Reach.Path, &Fact.Reach.NoTrapOrHangBefore,
        &Fact.EarlierLaunchesSucceeded, &Fact.Settings.SharedLimit,
        &Fact.Settings.NonPortable, &Fact.Resident, &Fact.Written.BlockDivisor,
        &Fact.Work.RemainderIsUnhandled})
    *T = term(*T);
  for (const Term *&Axis : Fact.Settings.RequiredCluster)
    Axis = term(Axis);
  for (LimitCheck &Check : Fact.Written.Checks)
    for (const Term **T : {&Check.Condition, &Check.Checked, &Check.Limit})
      *T = term(*T);

  const Term *Constraints = constraintsIn(Roots);
  Fact.Reach.KnownPath = Terms.both(Known, Constraints);
  Fact.Reach.Path = Terms.both(Fact.Reach.Path, Constraints);
}

} // namespace launchlint
