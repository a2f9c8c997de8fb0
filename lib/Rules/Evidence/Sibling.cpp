//===- Sibling.cpp - Another launch guards the same size ------------------===//

#include "Clues.h"

using namespace llvm;

namespace launchlint {

/// Whether \p T is a number that is there for the limit of grid.y and grid.z.
static bool isGridLimit(const Term *T, const Profile &GPU) {
  return T->isConstant() && T->value() > GPU.MaxGrid[1] / 2 &&
         T->value() <= GPU.MaxGrid[1] + 1;
}

/// The clamps and the checks that keep the unit's grids within that limit.
static StringMap<Target::GridGuard> findGuards(Target &On) {
  StringMap<Target::GridGuard> Guards;
  auto Add = [&](const Term *Size, const Location &Where, bool IsClamp) {
    for (const Term *S : operandSymbols(Size))
      Guards.try_emplace(S->Unknown->Name, Target::GridGuard{Where, IsClamp});
  };
  DenseSet<const Term *> Seen;
  for (const LaunchFact &Fact : On.Context.Facts.Launches) {
    for (const Quantity &Axis : Fact.Grid)
      walk(On.bind(Axis.Value), [&](const Term *T) {
        if (T->Kind == Op::Min && isGridLimit((*T)[1], On.GPU) &&
            (*T)[1]->value() <= On.GPU.MaxGrid[1])
          Add((*T)[0], Fact.At.Launch, /*IsClamp=*/true);
        return Seen.insert(T).second;
      });
    for (const LimitCheck &Check : Fact.Written.Checks)
      if (isGridLimit(On.bind(Check.Limit), On.GPU))
        Add(Check.Checked, Check.Where, /*IsClamp=*/false);
  }
  return Guards;
}

std::optional<Evidence> findSibling(const Breach &B) {
  if (!hasTrait(B.Each.Rule, Rule::PerAxis))
    return std::nullopt;
  Target &On = B.P.L.On;
  if (!On.GridGuards)
    On.GridGuards = findGuards(On);
  for (const Term *S : B.Inputs.Deciding)
    if (auto It = On.GridGuards->find(S->Unknown->Name);
        It != On.GridGuards->end() && It->second.Where != B.P.L.Fact.At.Launch)
      return inFavour(Evidence::Sibling,
                      (It->second.IsClamp ? "this other launch clamps '"
                                          : "this check expects a large '") +
                          S->Unknown->Name + "'",
                      It->second.Where);
  return std::nullopt;
}

} // namespace launchlint
