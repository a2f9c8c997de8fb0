//===- Pipeline.cpp - The analysis behind every door ----------------------===//

#include "launchlint/Driver/Pipeline.h"
#include "launchlint/Analysis/Analysis.h"
#include "launchlint/Analysis/LaunchFact.h"
#include "llvm/Support/thread.h"

using namespace llvm;

namespace launchlint {

/// The evaluator recurses as deep as the user's calls and expressions nest, and
/// a door's own thread may have little stack. Only what is touched is mapped.
static constexpr unsigned StackBytes = 256 << 20;

Expected<JobResult> runJob(const Job &J) {
  return runJob(J, [&](UnitUser Use) { return parse(J.Parse, Use); });
}

Expected<JobResult>
runJob(const Job &J, function_ref<Expected<ParseSummary>(UnitUser)> Parse) {
  UnitResult Unit;
  Expected<ParseSummary> Summary = Parse([&](ParsedUnit &Parsed) {
    thread(std::optional(StackBytes), [&] {
      LaunchFacts Facts;
      analyze(Parsed, J.Analysis, Facts);
      Unit = check(Facts, J.Check);
    }).join();
  });
  if (!Summary)
    return Summary.takeError();
  return JobResult{std::move(Unit), std::move(*Summary)};
}

} // namespace launchlint
