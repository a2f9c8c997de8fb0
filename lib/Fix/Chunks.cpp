//===- Chunks.cpp - Launches a tall grid a part at a time -----------------===//
//
// The kernel is told where its part begins. Each block still runs once, so the
// kernel's returns, barriers and shared memory stay as they are.
//
//===----------------------------------------------------------------------===//

#include "AxisRewrite.h"

using namespace llvm;

namespace launchlint {

namespace {

class Chunks : public AxisRewrite {
public:
  using AxisRewrite::AxisRewrite;

  std::optional<Fix> make();

private:
  void editLaunch(const LaunchText &L, bool PassesCount);
};

} // namespace

void Chunks::editLaunch(const LaunchText &L, bool PassesCount) {
  const Code &Host = *L.In;
  const Count Whole = countOf(L);
  std::string First = "0";
  if (!Whole.IsSmall) {
    First = Edit.newName(Host, L.Function, "first_block_" + Letter);
    setCount(L, Whole,
             clamp(Host, Whole.Value + " - " + First, Whole.IsUnsigned));
    Edit.nest(Host, L.Statement,
              "for (" + Twine(Whole.IsUnsigned ? "unsigned int " : "int ") +
                  First + " = 0; " + First + " < " + Whole.Value + "; " +
                  First + " += " + Twine(Limit) + ")",
              Whole.Declaration);
  }
  Edit.appendArgument(Host, L.Arguments, First);
  if (PassesCount)
    Edit.appendArgument(Host, L.Arguments, Whole.Value);
}

std::optional<Fix> Chunks::make() {
  // Each part evaluates the launch again.
  for (const LaunchText &L : Kernel.Launches)
    if (W.mayHaveEffects(*L.In, {L.Chevrons, L.Statement.End}))
      return std::nullopt;

  const std::string First = newName("first_block");
  addParameter("unsigned int " + First);
  std::string Whole;
  for (size_t Read : Reads) {
    if (C.is(Read, {"gridDim"})) {
      if (Whole.empty())
        addParameter("unsigned int " + (Whole = newName("num_blocks")));
      Edit.replace(C, {Read, Read + 3}, Whole);
      continue;
    }
    const bool StandsAlone = C.is(Read - 1, {"=", "[", "(", ","}) &&
                             C.is(Read + 3, {";", "]", ")", ","});
    const std::string Sum = First + " + blockIdx." + Letter;
    Edit.replace(C, {Read, Read + 3}, StandsAlone ? Sum : "(" + Sum + ")");
  }
  for (const LaunchText &L : Kernel.Launches)
    editLaunch(L, /*PassesCount=*/!Whole.empty());
  return Edit.finish("launch grid." + Letter + " in chunks", FixSafety::Safe);
}

std::optional<Fix> makeChunks(Workbench &W, const KernelUses &Kernel,
                              const KernelBody &Body,
                              const OffendingSize &Size) {
  Chunks Rewrite(W, Kernel, Body, Size);
  return Rewrite.isPossible() ? Rewrite.make() : std::nullopt;
}

} // namespace launchlint
