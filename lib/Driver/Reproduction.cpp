//===- Reproduction.cpp - From a finding to its reproducer ----------------===//

#include "launchlint/Driver/Reproduction.h"
#include "Program/BuildPlanner.h"
#include "launchlint/Driver/MemoryLimit.h"
#include "launchlint/Index/Index.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

static Expected<std::string> planAndWrite(Project &P, const RunOptions &Options,
                                          const Finding &F) {
  WholeProgram Program(P, {Options, {}, {}});
  const bool IsInPython = isReproducedInPython(F);
  BuildPlanner Planner(Program, F.Example->Macros, /*KeepsAll=*/IsInPython);
  const EntryPoint &Start = F.EntryPoints.front();
  Expected<Callable> Entry = Planner.addEntry(F.Example->Unit, Start);
  if (!Entry)
    return Entry.takeError();
  std::vector<PythonBinding> Bindings;
  if (IsInPython)
    if (Error E = Planner.addBindings(Start.BoundIn).moveInto(Bindings))
      return E;

  Scenario S = {F,
                relativeTo(F.Where.File, realPath(".")).str() + ":" +
                    utostr(F.Where.Line),
                std::move(*Entry), Planner.plan()};
  // PyTorch's build hides the operators of `half`, and many projects undo that.
  if (Repository &R = Program.index().around(Start.Where.File);
      IsInPython && R.NonSources.countScriptsWith("-U__CUDA_NO_HALF", R.Root))
    for (StringRef Part : {"HALF_OPERATORS", "HALF_CONVERSIONS",
                           "HALF2_OPERATORS", "BFLOAT16_CONVERSIONS"})
      S.Build.Flags.push_back(("-U__CUDA_NO_" + Part + "__").str());
  S.IsOperator = any_of(Bindings, [&](const PythonBinding &B) {
    return B.PythonName == Start.PythonName && B.IsOperator;
  });
  Sources Files;
  const StringRef Launch = Files.text(F.Site.File).substr(F.Site.Offset);
  S.HasChevrons = Launch.starts_with("<<");
  S.UsesDriver = Launch.starts_with("cu") && !Launch.starts_with("cuda");
  return writeReproducer(S);
}

Expected<std::string> reproduce(Project &P, const RunOptions &Options,
                                const Finding &F) {
  if (Error E = checkReproducible(F))
    return E;
  // Clang runs in a worker, like every parse, so that a crash is reported.
  auto Started = Worker::start(
      [&]() -> Expected<JobResult> {
        JobResult Result;
        if (Error E = planAndWrite(P, Options, F).moveInto(Result.Bytes))
          return E;
        return Result;
      },
      {Options.Timeout,
       P.overrides().MemoryLimit.value_or(defaultMemoryLimit(1))});
  if (!Started)
    return Started.takeError();
  Expected<JobResult> Result = (*Started)->take();
  if (!Result)
    return Result.takeError();
  return std::move(Result->Bytes);
}

} // namespace launchlint
