//===- EmptyInput.cpp - The rule empty-input ------------------------------===//

#include "Engine/Judge.h"
#include "Engine/Witness.h"
#include "Engine/Wording.h"

using namespace llvm;

namespace launchlint {

/// The other sizes stay this small, so that they break nothing by themselves.
static constexpr Int ModestSize = 1024;

void checkEmptyInput(Problem &P, const PriorResults &Prior, Verdict &V) {
  // A launch that a small input empties has been reported already.
  if (Prior.Warnings.contains("zero-dimension") ||
      any_of(V.Faults,
             [](const Fault &F) { return F.Report.Rule == "zero-dimension"; }))
    return;
  for (const Term *Size : P.In.Sizes) {
    Substitution Empty = {{Size, P.L.constant(0)}};
    for (const Limit &Each : P.Limits) {
      if (!hasTrait(Each.Rule, Rule::Dimension) || !occursIn(Size, Each.Broken))
        continue;
      // In the arithmetic of C++, since `(n - 1) / d + 1` wraps for an unsigned
      // n.
      const Term *Formula = substitute(
          P.Terms,
          P.Terms.all({P.In.sizesWithin({1, MaxSize}, Size), P.In.Plausible,
                       P.In.Given, P.L.Path, Each.Broken}),
          Empty);
      Solution Failing = P.Prover.smallest(
          P.Terms.both(Formula, P.In.sizesWithin({1, ModestSize}, Size)),
          symbolsOfKind(Formula, Symbol::Input).getArrayRef());
      if (Failing.isRefuted())
        continue;
      if (std::string Why = P.whyPathIsUnknown(Each);
          !Why.empty() || !Failing.exists() || Each.Broken->Opaque) {
        V.markUndecided(Why.empty() ? "an empty '" + toString(Size) +
                                          "' was not shown to be safe"
                                    : Why);
        continue;
      }
      Failing.Values[Size] = 0;
      complete(P, Failing.Values);
      // What fails as well for an input that is not empty is another rule's.
      Assignment WithOne = Failing.Values;
      WithOne[Size] = 1;
      if (!hasTrait(Each.Rule, Rule::TooSmall) && valueOf(Each.Broken, WithOne))
        continue;

      Fault F = makeFault(P, Each, Severity::Warning, Failing.Values);
      F.Report.Rule = "empty-input";
      F.Report.Grounds.clear();
      F.Report.Supports = {toString(Size), 1, /*IsLeast=*/true};
      Int Value = valueOf(Each.Value, Failing.Values);
      F.Report.Message = Each.Subject + " is " + withCommas(Value) + " when '" +
                         toString(Size) + "' is 0";
      F.Report.Example =
          makeWitness(P, Failing.Values, findControl(P, Failing.Values, Size));
      F.Report.Example->Needed = {{toString(Size), 0}};
      F.Report.Notes.back().Message =
          "return before the launch when there is nothing to do";
      return V.add(std::move(F));
    }
  }
}

} // namespace launchlint
