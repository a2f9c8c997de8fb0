//===- EmptyInput.cpp - The rule empty-input ------------------------------===//

#include "Judge.h"

using namespace llvm;

namespace launchlint {

/// The other sizes stay this small, so that they break nothing by themselves.
static constexpr Int ModestSize = 1024;

void Judge::checkEmptyInput(const Precedent &Before, Verdict &V) {
  // A launch that a small input empties has been reported already.
  if (Before.Warnings.contains("zero-dimension") ||
      any_of(V.Faults,
             [](const Fault &F) { return F.Report.Rule == "zero-dimension"; }))
    return;
  for (const Term *Size : In.Sizes) {
    Substitution Empty = {{Size, L.constant(0)}};
    for (const Limit &Each : Limits) {
      if (!isDimensionRule(Each.Rule) || !occursIn(Size, Each.Broken))
        continue;
      // In the arithmetic of C++, since `(n - 1) / d + 1` wraps for an unsigned
      // n.
      const Term *Formula =
          substitute(Terms,
                     Terms.all({In.sizesWithin({1, MaxSize}, Size),
                                In.Plausible, In.Given, L.Path, Each.Broken}),
                     Empty);
      Solution Failing = Prover.smallest(
          Terms.both(Formula, In.sizesWithin({1, ModestSize}, Size)),
          symbolsOfKind(Formula, Symbol::Input).getArrayRef());
      if (Failing.isRefuted())
        continue;
      if (std::string Why = distrust(Each);
          !Why.empty() || !Failing.exists() || Each.Broken->Opaque) {
        V.doubt(Why.empty() ? "an empty '" + toString(Size) +
                                  "' was not shown to be safe"
                            : Why);
        continue;
      }
      Failing.Values[Size] = 0;
      complete(Failing.Values);

      Fault F = report(Each, Severity::Warning, Failing.Values);
      F.Report.Rule = "empty-input";
      Int Value = valueOf(Each.Value, Failing.Values);
      F.Report.Message = Each.Subject + " is " + withCommas(Value) + " when '" +
                         toString(Size) + "' is 0";
      F.Report.Evidence =
          evidence(Failing.Values, findControl(Failing.Values, Size));
      F.Report.Notes.back().Message =
          "return before the launch when there is nothing to do";
      return V.add(std::move(F));
    }
  }
}

} // namespace launchlint
