//===- GridSize.cpp - The rule grid-size ----------------------------------===//

#include "Engine/Inputs.h"

namespace launchlint {

void addGridSize(const Launch &L, std::vector<Limit> &Limits) {
  bool WideX = L.GPU.MaxGrid[0] == INT32_MAX;
  for (unsigned I = 0; I < 3; ++I) {
    Limit Axis = L.axisAtMost(Limit::Grid, I, L.GPU.MaxGrid[I]);
    Axis.Advice = "clamp " + Axis.Subject + " and loop in the kernel";
    if (WideX && I > 0)
      Axis.Advice =
          "grid.x goes up to 2,147,483,647: put this size there, or " +
          Axis.Advice;
    // Grid.x is where an unbounded size belongs.
    Axis.ErrorsOnly = WideX && I == 0 && !operandSymbols(L.Grid[I]).empty();
    Limits.push_back(std::move(Axis));
  }
}

} // namespace launchlint
