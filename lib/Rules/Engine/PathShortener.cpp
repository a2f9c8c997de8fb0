//===- PathShortener.cpp - The part of a long path that matters -----------===//

#include "PathShortener.h"
#include "Inputs.h"
#include "launchlint/Policy/Budgets.h"

using namespace llvm;

namespace launchlint {

static bool isSpecial(const Term *Condition) {
  return Condition->has(Symbol::Input) &&
         evaluate(Condition, allAt(Condition, 2)).is(0) &&
         evaluate(Condition, allAt(Condition, 1 << 30)).is(0);
}

const Term *PathShortener::specialPart(const Term *Path) {
  SmallVector<const Term *> Unseen;
  for (; Path->Kind == Op::And && !SpecialParts.contains(Path);
       Path = (*Path)[0])
    Unseen.push_back(Path);
  auto IfSpecial = [&](const Term *Condition) {
    return isSpecial(Condition) ? Condition : Terms.constant(1);
  };
  const Term *Part = SpecialParts.lookup(Path);
  if (!Part)
    Part = IfSpecial(Path);
  for (const Term *Longer : reverse(Unseen))
    SpecialParts[Longer] = Part = Terms.both(Part, IfSpecial((*Longer)[1]));
  return Part;
}

const Term *PathShortener::shorten(const Term *Path) {
  SmallVector<const Term *, MaxRecentConditions.Limit + 1> Kept;
  const Term *Earlier = Path;
  for (; !MaxRecentConditions.isUsedUpBy(Kept.size());
       Earlier = (*Earlier)[0]) {
    if (Earlier->Kind != Op::And)
      return Path;
    Kept.push_back((*Earlier)[1]);
  }
  Kept.push_back(specialPart(Earlier));
  std::reverse(Kept.begin(), Kept.end());
  return Terms.all(Kept);
}

/// If \p Condition compares a number with a constant, whether \p Known implies
/// it. If not, it is added to Known.
static bool isImplied(const Term *Condition,
                      SmallDenseMap<const Term *, Range> &Known) {
  const bool Holds = Condition->Kind != Op::Not;
  const Term &Test = *(Holds ? Condition : (*Condition)[0]);
  if ((Test.Kind != Op::Less && Test.Kind != Op::Equal) || Test[0]->Type.Real ||
      !Test.hasKnownSymbol() || Test[0]->isConstant() == Test[1]->isConstant())
    return false;
  const bool IsFirst = Test[1]->isConstant();
  const Term *Number = Test[!IsFirst];
  const Int Bound = Test[IsFirst]->value();
  Range &Values = Known.try_emplace(Number, Number->Bounds).first->second;
  if (Test.Kind == Op::Equal && !Holds)
    return !Values.contains(Bound);
  const Range Passing = Test.Kind == Op::Equal ? Range::point(Bound)
                        : IsFirst == Holds     ? Range::atMost(Bound - Holds)
                                               : Range::atLeast(Bound + Holds);
  return Passing.contains(std::exchange(Values, Values.meet(Passing)));
}

const Term *withoutImplied(TermFactory &Terms, const Term *Path) {
  SmallDenseMap<const Term *, Range> Known;
  SmallVector<const Term *, MaxRecentConditions.Limit> Kept;
  size_t Count = 0;
  const Term *Earlier = Path;
  for (; Earlier->Kind == Op::And; Earlier = (*Earlier)[0], ++Count)
    if (!isImplied((*Earlier)[1], Known))
      Kept.push_back((*Earlier)[1]);
  if (Count < MaxRecentConditions.Limit || Kept.size() == Count)
    return Path;
  Kept.push_back(Earlier);
  std::reverse(Kept.begin(), Kept.end());
  return Terms.all(Kept);
}

} // namespace launchlint
