//===- ReturnEarly.cpp - Ends the threads that have no work ---------------===//

#include "Editor.h"
#include "KernelBody.h"

using namespace llvm;

namespace launchlint {

/// The parameter to which the launch of \p F passes the count, or "".
static StringRef countOf(const KernelUses &Kernel, const Finding &F) {
  const SmallVector<TokenRange> Parameters =
      Kernel.In->argumentsAt(Kernel.Parameters);
  for (const LaunchText &L : Kernel.Launches)
    if (L.In->File == F.Site.File && L.Chevrons == L.In->at(F.Site))
      for (auto [Parameter, Passed] :
           zip(Parameters, L.In->argumentsAt(L.Arguments)))
        if (L.In->text(Passed) == F.Offending->Spelling && Parameter.size() > 1)
          return (*Kernel.In)[Parameter.End - 1];
  return "";
}

void proposeEarlyReturn(Workbench &W, const Finding &F,
                        std::vector<Proposal> &Out) {
  const std::optional<KernelUses> Kernel = KernelUses::find(W, F);
  const StringRef Count = Kernel ? countOf(*Kernel, F) : "";
  if (Count.empty())
    return;
  const Code &C = *Kernel->In;
  const std::string Letter = AxisNames[F.Offending->Axis];
  // Looks for `int i = blockIdx.x * blockDim.x + threadIdx.x;`.
  for (size_t Begin = Kernel->Body.Begin + 1, End;
       (End = C.endOfStatement(Begin)) < Kernel->Body.End; Begin = End) {
    size_t Name = Begin;
    while (C.isWideInteger(Name) || C.is(Name, {"const", "auto"}))
      ++Name;
    const StringRef Text = C.text({Begin, End});
    if (Name == Begin || !C.is(Name + 1, {"="}) || Text.contains(',') ||
        !Text.contains("blockIdx." + Letter) ||
        !Text.contains("threadIdx." + Letter))
      continue;
    if (KernelBody(W, *Kernel).cooperatesIn({End, Kernel->Body.End}))
      return;
    Editor Edit(W);
    Edit.append(C, {Begin, End},
                ("if (" + C[Name] + " >= " + Count + ")\n\treturn;").str());
    // A caller may have padded its arrays, and read what is written there.
    if (std::optional<Fix> Made = Edit.finish(
            "end the threads that are past the end", FixSafety::Unsafe))
      Out.push_back({std::move(*Made), Kernel->sites(W)});
    return;
  }
}

} // namespace launchlint
