//===- Pipeline.cpp - The analysis behind every door ----------------------===//

#include "launchlint/Driver/Pipeline.h"
#include "launchlint/Analysis/Analysis.h"
#include "launchlint/Analysis/LaunchFact.h"
#include "launchlint/Summary/Linker.h"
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
  return runJob(J, Parse, /*Program=*/nullptr);
}

static void process(const Job &J, ParsedUnit &Parsed, OtherFiles *Program,
                    JobResult &Result) {
  if (J.Purpose == Job::Summarize) {
    Result.Summaries = toBytes(summarize(Parsed, J.Analysis));
    return;
  }
  LaunchFacts Facts;
  if (J.Purpose == Job::CheckAlone || !Program) {
    analyze(Parsed, J.Analysis, Facts);
    Result.Unit = check(Facts, J.Check);
    return;
  }
  UnitLinks Links;
  analyze(Parsed, J.Analysis, Facts, Links, *Program);
  Linker Joined(J.Parse.File, Facts, Links, *Program);
  Result.Unit = check(Facts, J.Check, Joined);
}

Expected<JobResult> runJob(const Job &J,
                           function_ref<Expected<ParseSummary>(UnitUser)> Parse,
                           OtherFiles *Program) {
  JobResult Result;
  if (Error E = Parse([&](ParsedUnit &Parsed) {
                  thread(std::optional(StackBytes), [&] {
                    process(J, Parsed, Program, Result);
                  }).join();
                }).moveInto(Result.Summary))
    return E;
  return Result;
}

} // namespace launchlint
