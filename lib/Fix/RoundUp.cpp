//===- RoundUp.cpp - Rounds up a quotient that only sizes a grid ----------===//

#include "LaunchText.h"
#include "Workbench.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace launchlint {

/// Whether the value at \p I goes nowhere but to the grids of launches of the
/// kernel of \p L, be it through variables.
static bool sizesOnlyGrids(const LaunchText &L, size_t I) {
  const Code &C = *L.In;
  const std::optional<TokenRange> Statement = C.statementAround(I);
  if (!Statement || !L.Function.contains(I))
    return false;
  for (size_t J : seq(Statement->Begin, Statement->End))
    if (const std::optional<LaunchText> Other = LaunchText::read(C, J))
      return C.text(Other->Kernel) == C.text(L.Kernel) &&
             Other->Configuration[0].contains(I);

  const SmallVector<TokenRange> Parts = C.split(*Statement);
  const auto *Part =
      find_if(Parts, [&](TokenRange Each) { return Each.contains(I); });
  size_t Name = Statement->Begin;
  while (C.isWideInteger(Name) || C.is(Name, {"const", "auto", "dim3"}))
    ++Name;
  if (Name == Statement->Begin || Part == Parts.end())
    return false;
  Name = std::max(Name, Part->Begin);
  return all_of(seq(Part->End, C.partner(C.enclosing(Name))), [&](size_t Use) {
    return C[Use] != C[Name] || !C.isFreeName(Use) || sizesOnlyGrids(L, Use);
  });
}

void proposeRoundUp(Workbench &W, const Finding &F,
                    std::vector<Proposal> &Out) {
  const Code &C = W.code(F.Site.File);
  const std::optional<LaunchText> L = LaunchText::read(C, C.at(F.Site));
  if (!L || F.Fixes.empty())
    return;
  Fix Rounded = F.Fixes.front();
  Rounded.Safety = FixSafety::Unsafe;
  if (const Location &Where = Rounded.Edits.front().Range.Begin;
      Where.File == C.File && sizesOnlyGrids(*L, C.at(Where)))
    Out.push_back({std::move(Rounded)});
}

} // namespace launchlint
