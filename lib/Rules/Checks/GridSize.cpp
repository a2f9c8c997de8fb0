//===- GridSize.cpp - The rule grid-size ----------------------------------===//

#include "Engine/InputRoles.h"
#include "Engine/Inputs.h"

namespace launchlint {

/// Whether what is in grid.x would fit in another axis.
static bool hasSmallX(const Launch &L) {
  const Term *X = unwrapped(L.Grid[0]);
  const InputRole *Role = X->Unknown ? roleOfInput(X, L) : nullptr;
  return (Role ? Role->Most : X->Bounds.Hi) <= L.GPU.MaxGrid[1];
}

static std::string adviceFor(const Launch &L, const std::string &Axis,
                             bool CanMove) {
  std::string Clamp = "clamp " + Axis + " and loop in the kernel";
  if (!CanMove)
    return Clamp;
  if (hasSmallX(L))
    return "grid.x goes up to 2,147,483,647: put this size there, or " + Clamp;
  return "grid.x holds a large size already: " + Clamp +
         ", or fold the two into grid.x";
}

/// Whether \p Size depends on how many turns some loop has made.
static bool followsTurns(const Launch &L, const Term *Size) {
  const auto &LoopTests = L.On.Context.Facts.LoopTests;
  bool Found = false;
  walk(Size, [&](const Term *T) {
    Found |=
        T->Kind == Op::Ite && (LoopTests.contains((*T)[0]) ||
                               LoopTests.contains(L.Terms.negate((*T)[0])));
    return !Found;
  });
  return Found;
}

void addGridSize(const Launch &L, std::vector<Limit> &Limits) {
  bool WideX = L.GPU.MaxGrid[0] == INT32_MAX;
  for (unsigned I = 0; I < 3; ++I) {
    Limit Axis = L.axisAtMost(LaunchPart::Grid, I, L.GPU.MaxGrid[I]);
    if (!Axis.Broken->is(0))
      Axis.Advice =
          isClamped(L.Grid[I])
              ? "lower the cap to " + withCommas(L.GPU.MaxGrid[I])
              : adviceFor(L, Axis.Subject, /*CanMove=*/WideX && I > 0);
    // Grid.x is where an unbounded size belongs.
    if (WideX && I == 0 && !Axis.Broken->is(0)) {
      Axis.MayBeError = !followsTurns(L, L.Fact.Grid[I].Value);
      Axis.ErrorsOnly = !Axis.MayBeError || !operandSymbols(L.Grid[I]).empty();
    }
    Limits.push_back(std::move(Axis));
  }
}

} // namespace launchlint
