//===- SmallSize.cpp - A small input is enough ----------------------------===//

#include "Clues.h"

namespace launchlint {

/// Nearly every grid can overflow, so there it takes a much smaller input.
static constexpr Int SmallForGrid = 8'192;

std::optional<Evidence> findSmallSize(const Breach &B) {
  if (B.isTooSmall() || B.Inputs.Main->Unknown->IsFlag ||
      B.Inputs.threshold() > (hasTrait(B.Each.Rule, Rule::PerAxis)
                                  ? SmallForGrid
                                  : LargestCommonSize))
    return std::nullopt;
  return inFavour(Evidence::SmallSize, B.Inputs.hasRelation()
                                           ? "small inputs are enough"
                                           : withCommas(B.Inputs.threshold()) +
                                                 " is a small size for " +
                                                 B.name());
}

} // namespace launchlint
