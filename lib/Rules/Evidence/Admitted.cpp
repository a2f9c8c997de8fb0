//===- Admitted.cpp - The code's own cap, check or case allows it ---------===//

#include "Clues.h"
#include "Engine/Witness.h"

using namespace llvm;

namespace launchlint {

/// A bound that is further off than this is there for something else, such as
/// an overflow.
static constexpr Int MaxSlack = 64, MaxAdmitted = 1 << 24;

/// The constant of a `min(x, 2048)` that the size grows with, if the witness
/// stays within it.
static std::optional<Int> capOf(const Breach &B) {
  std::optional<Int> Cap;
  walk(B.Inputs.Size, [&](const Term *T) {
    if (T->Kind == Op::Min && (*T)[1]->isConstant() &&
        (*T)[1]->value() <= MaxAdmitted && occursIn(B.Inputs.Main, (*T)[0]) &&
        valueOf((*T)[0], B.Failing) <= (*T)[1]->value())
      Cap = (*T)[1]->value();
    return is_contained({Op::Wrap, Op::Add, Op::Mul}, T->Kind) ||
           (T->Kind == Op::Div && (*T)[1]->isConstant());
  });
  return Cap;
}

std::optional<Evidence> findAdmitted(const Breach &B) {
  Problem &P = B.P;
  if (B.Each.IsOfKernel)
    return std::nullopt;
  if (B.Inputs.Main->Unknown->IsFlag)
    return inFavour(Evidence::Admitted,
                    "the code itself chooses this size by " + B.name());
  // A bound on one factor says nothing of their product.
  if (B.isTooSmall() || B.Inputs.Deciding.size() > 1)
    return std::nullopt;
  if (std::optional<Int> Cap = capOf(B))
    return inFavour(Evidence::Admitted,
                    "the code's own cap allows up to " + withCommas(*Cap));

  const Range Allowed = P.Prover.rangeOf(
      B.Inputs.Main, P.Terms.both(P.In.InRange, P.Overflow.ideal(P.L.Path)));
  if (Allowed.Hi >= B.Inputs.Main->Bounds.Hi ||
      Allowed.Hi > std::min(MaxAdmitted, MaxSlack * B.Inputs.threshold()))
    return std::nullopt;
  return inFavour(Evidence::Admitted,
                  Allowed.isPoint()
                      ? "the code has a case for " + B.name() + " of " +
                            withCommas(Allowed.Hi)
                      : "the code's own check allows " + B.name() + " up to " +
                            withCommas(Allowed.Hi),
                  placeOfCheck(P.L.Fact, B.Inputs.Main, Allowed.Hi));
}

} // namespace launchlint
