//===- ExchangeAxes.cpp - Moves a large size to grid.x --------------------===//

#include "Editor.h"
#include "KernelBody.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace launchlint {

/// Whether the grid variable declared at \p Variable is used for anything but
/// launches of \p Kernel.
static bool hasOtherUses(const LaunchText &L, size_t Variable,
                         const KernelUses &Kernel) {
  const Code &C = *L.In;
  return any_of(
      seq(Variable + 1, C.partner(C.enclosing(Variable))), [&](size_t I) {
        return C[I] == C[Variable] && C.isFreeName(I) &&
               none_of(Kernel.Launches, [&](const LaunchText &Other) {
                 return Other.In == L.In && Other.Configuration[0].Begin == I;
               });
      });
}

void proposeExchange(Workbench &W, const Finding &F,
                     std::vector<Proposal> &Out) {
  const unsigned Axis = F.Offending->Axis;
  const std::optional<KernelUses> Kernel = KernelUses::find(W, F);
  if (!Kernel)
    return;
  Editor Edit(W);
  std::set<std::pair<const Code *, size_t>> Done;
  for (const LaunchText &L : Kernel->Launches) {
    const Code &C = *L.In;
    const std::optional<LaunchText::Shape> Grid = L.shapeOf(0);
    if (!Grid || Grid->Axes.size() <= Axis ||
        (Grid->Variable != Code::None &&
         hasOtherUses(L, Grid->Variable, *Kernel)))
      return;
    // A macro may use the variable without naming it here.
    if (Grid->Variable != Code::None)
      for (const Place &At : W.Lexed.around(C.File).names().mentionsOf(
               hashName(C[Grid->Variable])))
        if (At.What->What == Entity::Macro &&
            any_of(seq(L.Function.Begin, L.Function.End), [&](size_t I) {
              return is_contained(At.What->Names, hashName(C[I]));
            }))
          return;
    if (!Done.emplace(&C, Grid->Axes[0].Begin).second)
      continue;
    Edit.replace(C, Grid->Axes[0], C.text(Grid->Axes[Axis]));
    Edit.replace(C, Grid->Axes[Axis], C.text(Grid->Axes[0]));
  }

  const KernelBody Body(W, *Kernel);
  if (Body.HasHiddenReads)
    return;
  for (const KernelBody::Read &Each : Body.Reads) {
    if (Each.Axis != 0 && Each.Axis != Axis)
      continue;
    if (Each.IsShared)
      return;
    Edit.replace(*Each.In, {Each.At + 2, Each.At + 3},
                 AxisNames[Axis - Each.Axis]);
  }
  if (std::optional<Fix> Made =
          Edit.finish(std::string("exchange grid.x and grid.") +
                          AxisNames[Axis] + ", in the launch and in the kernel",
                      FixSafety::Safe))
    Out.push_back({std::move(*Made), Kernel->sites(W), /*LeavesLimit=*/false,
                   /*MovesSize=*/true});
}

} // namespace launchlint
