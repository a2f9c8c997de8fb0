//===- SizeOverflow.cpp - The rule size-overflow --------------------------===//

#include "Engine/Witness.h"
#include "Engine/Wording.h"

using namespace llvm;

namespace launchlint {

/// The innermost conversion in \p T that \p Values overflow.
static const Term *firstOverflow(OverflowModel &Overflow, const Term *T,
                                 const Assignment &Values) {
  const Term *First = nullptr;
  walk(T, [&](const Term *Node) {
    if (!evaluate(Overflow.fits(Node), Values).is(0))
      return false;
    if (Node->Kind == Op::Wrap && (!First || Node->Id < First->Id))
      First = Node;
    return true;
  });
  return First;
}

static std::string typeName(Arithmetic Type) {
  return (Type.Signed ? "a signed " : "an unsigned ") +
         std::to_string(Type.Bits) + "-bit integer";
}

void checkSizeOverflow(Problem &P, const PriorResults &, Verdict &V) {
  const Term *Where =
      P.Terms.all({P.In.sizesWithin({1, INT64_MAX}), P.In.Plausible,
                   P.Overflow.holds(P.In.Given), P.Overflow.holds(P.L.Path)});
  OverflowModel Strict(P.Terms, /*CountsNarrowing=*/true);
  for (unsigned I = 0; I < 7; ++I) {
    Limit Each;
    Each.Rule = "size-overflow";
    Each.About = I < 3   ? LaunchPart::Grid
                 : I < 6 ? LaunchPart::Block
                         : LaunchPart::Other;
    Each.Sources = {I < 3   ? &P.L.Fact.Grid[I]
                    : I < 6 ? &P.L.Fact.Block[I - 3]
                            : &P.L.Fact.Shared};
    Each.Subject =
        I == 6 ? "the shared memory"
               : std::string(I < 3 ? "grid." : "block.") + AxisLetters[I % 3];
    Each.Value = P.L.On.bind(Each.Sources[0]->Value);
    Each.Allowed = P.L.constant(INT32_MAX);
    const Term *TooWide =
        P.Terms.both(P.Terms.less(Each.Allowed, Each.Value),
                     P.Terms.negate(P.L.isNegative(Each.Value)));
    Each.Broken =
        P.Terms.either(P.Terms.negate(Strict.fits(Each.Value)),
                       I == 0 ? P.Overflow.ideal(TooWide) : P.L.constant(0));

    Solution Failing = P.Prover.smallest(P.Terms.both(Where, Each.Broken),
                                         P.culprits(Each).getArrayRef());
    if (Failing.isRefuted())
      continue;
    complete(P, Failing.Values);
    const Term *Conversion = firstOverflow(Strict, Each.Value, Failing.Values);
    // A divisor of zero, the other thing that does not fit, is no overflow.
    bool Overflows = Conversion || valueOf(TooWide, Failing.Values);
    if (!Failing.exists() || !Overflows || Each.Broken->Opaque ||
        !P.whyPathIsUnknown(Each).empty() ||
        !symbolsOfKind(Each.Broken, Symbol::Device).empty()) {
      V.markUndecided(Each.Subject + " was not shown to be free of overflow");
      continue;
    }
    Each.Can = Each.Is = Conversion
                             ? "'" + toString(Conversion) + "' does not fit " +
                                   typeName(Conversion->Type)
                             : "grid.x exceeds {limit}";
    Each.Advice = "compute the size in 64 bits, and check it before it becomes "
                  "a dimension";
    return V.add(makeFault(P, Each, Severity::Warning, Failing.Values));
  }
}

} // namespace launchlint
