//===- Pipeline.cpp - The analysis behind every door ----------------------===//

#include "launchlint/Driver/Pipeline.h"
#include "Configurations.h"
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

/// Runs \p J in one configuration, and tells \p Others what that skips.
static Expected<JobResult>
runOnce(const Job &J, function_ref<Expected<ParseSummary>(UnitUser)> Parse,
        OtherFiles *Program, Configurations &Others) {
  JobResult Result;
  if (Error E = Parse([&](ParsedUnit &Parsed) {
                  thread(std::optional(StackBytes), [&] {
                    process(J, Parsed, Program, Result);
                  }).join();
                  if (J.MaySupposeMacros && J.Purpose != Job::Summarize)
                    Others.learn(Parsed);
                }).moveInto(Result.Summary))
    return E;
  return Result;
}

/// Makes a cached result depend on what another parse read too.
static void addInputs(ParseSummary &Into, const ParseSummary &From) {
  for (auto List : {&ParseSummary::Read, &ParseSummary::Absent}) {
    std::set<std::string> Known((Into.*List).begin(), (Into.*List).end());
    copy_if(From.*List, std::back_inserter(Into.*List),
            [&](const std::string &Path) { return !Known.count(Path); });
  }
  append_range(Into.Guesses, From.Guesses);
}

Expected<JobResult> runJob(const Job &J,
                           function_ref<Expected<ParseSummary>(UnitUser)> Parse,
                           OtherFiles *Program) {
  Configurations Others;
  Expected<JobResult> Result = runOnce(J, Parse, Program, Others);
  ParseOptions Supposing = J.Parse;
  while (Result && (Supposing.SupposedMacros = Others.next(Result->Unit))) {
    // A configuration that cannot be read leaves its launches unanalyzed.
    std::optional<JobResult> More = expectedToOptional(runOnce(
        J, [&](UnitUser Use) { return parse(Supposing, Use); }, Program,
        Others));
    if (!More)
      continue;
    Others.merge(Result->Unit, std::move(More->Unit));
    addInputs(Result->Summary, More->Summary);
  }
  return Result;
}

} // namespace launchlint
