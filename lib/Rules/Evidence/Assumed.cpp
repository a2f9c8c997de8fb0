//===- Assumed.cpp - It fails within a bound that the user states ---------===//

#include "Clues.h"

namespace launchlint {

std::optional<Evidence> findAssumed(const Breach &B) {
  // `rows >= 1` does not say that anyone has many rows.
  Assignment Further = B.Failing;
  Further[B.Inputs.Main] = B.isTooSmall() ? -1 : MaxSize;
  for (const Inputs::Stated &Each : B.P.In.Assumed)
    if (evaluate(Each.Holds, Further).is(0))
      return inFavour(Evidence::Assumed,
                      "it fails within the assumption '" + Each.Text + "'",
                      Each.Where);
  return std::nullopt;
}

} // namespace launchlint
