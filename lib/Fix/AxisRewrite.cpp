//===- AxisRewrite.cpp - Lets a kernel outgrow one axis -------------------===//

#include "AxisRewrite.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

AxisRewrite::AxisRewrite(Workbench &W, const KernelUses &Kernel,
                         const KernelBody &Body, const OffendingSize &Size)
    : W(W), Kernel(Kernel), Body(Body), C(*Kernel.In), Axis(Size.Axis),
      Letter(AxisNames[Axis]), Limit(Size.Limit), Edit(W),
      Parameters(C.argumentsAt(Kernel.Parameters)),
      IsPossible(!Body.HasHiddenReads) {
  for (const KernelBody::Read &Each : Body.Reads)
    if (Each.Axis == Axis) {
      IsPossible &= !Each.IsInHelper && C.directiveOf(Each.At) == Code::None;
      Reads.push_back(Each.At);
    }
  IsPossible &= !Reads.empty();

  std::vector Lists = Kernel.Declarations;
  Lists.emplace_back(&C, Kernel.Parameters);
  for (auto [In, Open] : Lists) {
    const StringRef Text = In->text({Open + 1, In->partner(Open)});
    IsPossible &= In->argumentsAt(Open).size() == Parameters.size() &&
                  Text != "void" && !Text.contains("...") &&
                  Text.find_first_of("=#") == StringRef::npos;
  }
}

std::string AxisRewrite::newName(StringRef Stem) {
  return Edit.newName(C, {Kernel.Parameters, Kernel.Body.End},
                      Stem + "_" + Letter);
}

void AxisRewrite::addParameter(const Twine &Declaration) {
  Edit.appendArgument(C, Kernel.Parameters, Declaration);
  for (auto [In, Open] : Kernel.Declarations)
    Edit.appendArgument(*In, Open, Declaration);
}

AxisRewrite::Count AxisRewrite::countOf(const LaunchText &L, TokenRange Size) {
  const Code &Host = *L.In;
  Count Result = {Host.text(Size).str()};
  if (int64_t Number = 0; to_integer(Result.Value, Number))
    Result.IsSmall = Number <= Limit;
  if (Host.isPlain(Size))
    return Result;
  const std::string Name =
      Edit.newName(Host, L.Function, "num_blocks_" + Letter);
  return {Name, "const unsigned int " + Name + " = " + Result.Value + ";", "",
          /*IsUnsigned=*/true};
}

AxisRewrite::Count AxisRewrite::countOf(const LaunchText &L) {
  const Code &Host = *L.In;
  const std::optional<LaunchText::Shape> Shape = L.shapeOf(0);
  const bool HasAxes = Shape && Shape->Axes.size() > 1;
  if (L.isNumber(0) || (HasAxes && (Shape->Axes.size() <= Axis ||
                                    Host.text(Shape->Axes[Axis]) == "1")))
    return {"1", "", "", /*IsUnsigned=*/false, /*IsSmall=*/true};
  if (HasAxes && Shape->Variable == Code::None)
    return countOf(L, Shape->Axes[Axis]);

  Count Result = {"", "", Host.text(L.Configuration[0]).str(),
                  /*IsUnsigned=*/true};
  if (!L.isNamedShape(0)) {
    const std::string Name = Edit.newName(Host, L.Function, "whole_grid");
    Result.Declaration = "const dim3 " + Name + " = " + Result.Grid + ";";
    Result.Grid = Name;
  }
  Result.Value = Result.Grid + "." + Letter;
  return Result;
}

std::string AxisRewrite::clamp(const Code &Host, const Twine &Value,
                               bool IsUnsigned) {
  Edit.include(Host, "algorithm");
  return (IsUnsigned
              ? "std::min(" + Value + ", " + Twine(Limit) + "u)"
              : "std::min<unsigned int>(" + Value + ", " + Twine(Limit) + ")")
      .str();
}

void AxisRewrite::setCount(const LaunchText &L, const Count &Old,
                           StringRef New) {
  const LaunchText::Shape Shape = L.shapeOf(0).value_or(LaunchText::Shape());
  if (Old.Grid.empty())
    return Edit.replace(*L.In, Shape.Axes[Axis], New);
  SmallVector<std::string> Axes;
  for (unsigned I = 0; I < (Shape.Axes.size() == 2 ? 2 : 3); ++I)
    Axes.push_back(I == Axis ? New.str() : Old.Grid + "." + AxisNames[I]);
  Edit.replace(*L.In, L.Configuration[0], "dim3(" + join(Axes, ", ") + ")");
}

} // namespace launchlint
