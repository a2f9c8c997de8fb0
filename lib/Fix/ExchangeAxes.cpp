//===- ExchangeAxes.cpp - Moves a large size to grid.x --------------------===//

#include "AxisRewrite.h"

using namespace llvm;

namespace launchlint {

std::optional<Fix> makeExchange(Workbench &W, const KernelUses &Kernel,
                                const KernelBody &Body, unsigned Axis) {
  if (Body.HasHiddenReads)
    return std::nullopt;
  Editor Edit(W);
  std::set<std::pair<const Code *, size_t>> Done;
  for (const LaunchText &L : Kernel.Launches) {
    const Code &C = *L.In;
    const std::optional<LaunchText::Shape> Grid = L.shapeOf(0);
    if (!Grid || Grid->Axes.size() <= Axis ||
        (Grid->Variable != Code::None &&
         !Kernel.ownsGrid(W, L, Grid->Variable)))
      return std::nullopt;
    if (!Done.emplace(&C, Grid->Axes[0].Begin).second)
      continue;
    Edit.replace(C, Grid->Axes[0], C.text(Grid->Axes[Axis]));
    Edit.replace(C, Grid->Axes[Axis], C.text(Grid->Axes[0]));
  }

  for (const KernelBody::Read &Each : Body.Reads) {
    if (Each.Axis != 0 && Each.Axis != Axis)
      continue;
    if (Each.IsShared)
      return std::nullopt;
    Edit.replace(*Each.In, {Each.At + 2, Each.At + 3},
                 AxisNames[Axis - Each.Axis]);
  }
  return Edit.finish(std::string("exchange grid.x and grid.") +
                         AxisNames[Axis] + ", in the launch and in the kernel",
                     FixSafety::Safe);
}

} // namespace launchlint
