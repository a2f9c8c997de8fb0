//===- ZeroDimension.cpp - The rule zero-dimension ------------------------===//

#include "Engine/Launch.h"

namespace launchlint {

/// Whether \p Size is 0 whenever some quotient in it is, and nothing was added
/// to that quotient's dividend.
static bool roundsDown(const Term *Size) {
  TermSet Parts;
  Parts.insert(Size);
  for (size_t I = 0; I < Parts.size(); ++I) {
    const Term *T = unwrapped(Parts[I]);
    if (T->Kind == Op::Mul || T->Kind == Op::Min || T->Kind == Op::Ite)
      Parts.set_union(T->Operands.drop_front(T->Kind == Op::Ite));
    else if ((T->Kind == Op::Div || T->Kind == Op::FloorDiv) &&
             !llvm::is_contained({Op::Add, Op::Sub}, unwrapped((*T)[0])->Kind))
      return true;
  }
  return false;
}

static void addAxis(const Launch &L, LaunchPart About, unsigned I,
                    std::vector<Limit> &Limits) {
  bool IsGrid = About == LaunchPart::Grid;
  const Term *Axis = (IsGrid ? L.Grid : L.Block)[I];
  Limit Zero;
  Zero.Value = Axis;
  Zero.Allowed = L.constant(1);
  Zero.About = About;
  Zero.Sources = {&(IsGrid ? L.Fact.Grid : L.Fact.Block)[I]};
  Zero.Subject = std::string(IsGrid ? "grid." : "block.") + AxisLetters[I];
  Zero.Repair = [=](Sample &S, int64_t) { (IsGrid ? S.Grid : S.Block)[I] = 1; };
  Limit Negative = Zero;

  Zero.Broken = L.Terms.equal(Axis, L.constant(0));
  Zero.Is = Zero.Subject + " is 0, {allows} no less than 1";
  Zero.Can = Zero.Subject + " is 0";
  Zero.Mendable = OffendingSize::EmptyAxis;
  Zero.Advice =
      roundsDown(Axis) ? "round the division up, as in (n + d - 1) / d"
      : IsGrid         ? "skip the launch when there is nothing to do"
               : "give the block at least one thread, or skip the launch";
  Limits.push_back(std::move(Zero));

  Negative.Broken = L.isNegative(Axis);
  Negative.Value = L.Terms.sub(Axis, L.constant(Int(1) << 32));
  Negative.Is =
      Negative.Subject +
      " is {value}, which becomes {unsigned}; {allows} no less than 1";
  Negative.Can = Negative.Subject + " is negative";
  Negative.Advice =
      "dimensions are unsigned: skip the launch when there is nothing to do";
  Limits.push_back(std::move(Negative));
}

void addZeroDimension(const Launch &L, std::vector<Limit> &Limits) {
  for (LaunchPart About : {LaunchPart::Grid, LaunchPart::Block})
    for (unsigned I = 0; I < 3; ++I)
      if (!Range{1, INT32_MAX}.contains(
              (About == LaunchPart::Grid ? L.Grid : L.Block)[I]->Bounds))
        addAxis(L, About, I, Limits);
}

} // namespace launchlint
