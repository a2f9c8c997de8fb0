//===- OftenZero.cpp - The input that is 0 is so at times -----------------===//

#include "Clues.h"

namespace launchlint {

std::optional<Evidence> findOftenZero(const Breach &B) {
  if (!B.isTooSmall())
    return std::nullopt;
  for (const Term *S : B.Inputs.Deciding)
    if (const Int Value = B.Failing.lookup(S);
        Value < 1 && B.P.In.isExpected(S, Value))
      return inFavour(Evidence::OftenZero,
                      "'" + S->Unknown->Name +
                          (S->Unknown->IsOftenZero
                               ? "' is read from the data, and so is often 0"
                               : "' is " + withCommas(Value) +
                                     " at times, as the code itself expects"));
  return std::nullopt;
}

} // namespace launchlint
