//===- SmallSize.cpp - A small input is enough ----------------------------===//

#include "Clues.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Policy/Roles.h"

namespace launchlint {

/// Nearly every grid can overflow, so there it takes a much smaller input.
static constexpr Int SmallForGrid = 8'192;

/// Whether the block is \p S, and that is named as a tile or divides the grid.
/// The author of the code chooses such a number, and the data does not.
static bool isTile(const Term *S, const Launch &L) {
  bool IsChosen = namesTile(lastIdentifier(S->Unknown->Name));
  walk(L.Grid, [&](const Term *T) {
    IsChosen |= (T->Kind == Op::Div || T->Kind == Op::FloorDiv) &&
                unwrapped((*T)[1]) == S;
    return !IsChosen;
  });
  return IsChosen && llvm::any_of(L.Block, [&](const Term *Axis) {
           return unwrapped(Axis) == S;
         });
}

std::optional<Evidence> findSmallSize(const Breach &B) {
  const Int Small =
      hasTrait(B.Each.Rule, Rule::PerAxis) ? SmallForGrid : LargestCommonSize;
  // Two sizes that are each small can make a large one.
  Int Together = 1;
  for (const Term *S : B.Inputs.Deciding)
    Together =
        std::min(Together * std::max<Int>(1, B.Failing.lookup(S)), MaxSize);
  if (B.isTooSmall() || B.Each.grows() || B.Inputs.Main->Unknown->IsFlag ||
      (B.Inputs.hasRelation() ? B.Inputs.relationFrom() : Together) > Small ||
      (!B.Each.IsOfKernel && isTile(B.Inputs.Main, B.P.L)))
    return std::nullopt;
  return inFavour(Evidence::SmallSize, B.Inputs.hasRelation()
                                           ? "small inputs are enough"
                                           : withCommas(B.Inputs.threshold()) +
                                                 " is a small size for " +
                                                 B.name());
}

} // namespace launchlint
