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

} // namespace launchlint
