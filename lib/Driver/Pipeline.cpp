//===- Pipeline.cpp - The analysis behind every door ----------------------===//

#include "launchlint/Driver/Pipeline.h"
#include "Cache/LastVerdicts.h"
#include "Configurations.h"
#include "launchlint/Analysis/Analysis.h"
#include "launchlint/Facts/FactDigest.h"
#include "launchlint/Facts/UnitFacts.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "launchlint/Link/Link.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Roles.h"
#include "launchlint/Support/DiskCache.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/thread.h"

using namespace llvm;

namespace launchlint {

/// The evaluator recurses as deep as the user's calls and expressions nest, and
/// a door's own thread may have little stack. Only what is touched is mapped.
static constexpr unsigned StackBytes = 256 << 20;

std::vector<Question> questionsOf(const JobResult &Result) {
  std::vector<Question> Questions;
  for (const std::string &Asked : make_first_range(Result.Asked))
    Questions.push_back(fromBytes<Question>(Asked).value_or(Question()));
  return Questions;
}

Expected<JobResult> runJob(const Job &J) {
  return runJob(
      J, [&](UnitUser Use) { return parse(J.Parse, Use); },
      /*Program=*/nullptr);
}

namespace {

/// Adds to each question what the job knows: the files in which the callers of
/// forwarders matter, and the macros that are supposed.
class FocusedProgram : public OtherFiles {
public:
  FocusedProgram(OtherFiles &Whole, const Job &J) : Whole(Whole), J(J) {}

  std::vector<Answer> ask(ArrayRef<Question> Questions) override {
    std::vector<Question> Narrowed = Questions;
    for (Question &Q : Narrowed) {
      Q.focusOn(J.Focus);
      if (Q.What == Question::Definition && J.Parse.SupposedMacros)
        Q.Macros = *J.Parse.SupposedMacros;
    }
    return Whole.ask(Narrowed);
  }

private:
  OtherFiles &Whole;
  const Job &J;
};

} // namespace

/// Fails if the comments on the way to a launch cannot all be assumed.
static Error checkAssumptions(const UnitFacts &Facts, const Job &J) {
  for (const LaunchFact &Fact : Facts.Launches) {
    if (Fact.Supposed.Comments.empty())
      continue;
    std::vector<Assumption> All = J.Check.Assumptions;
    for (const AssumeComment &Comment : Fact.Supposed.Comments)
      if (Error E = Assumption::parse(Comment).moveInto(All.emplace_back()))
        return E;
    if (Error E = Assumption::checkConsistent(All))
      return E;
  }
  return Error::success();
}

static Error process(const Job &J, ParsedUnit &Parsed, OtherFiles *Program,
                     JobResult &Result) {
  if (J.Purpose == Job::Summarize) {
    Result.Bytes = toBytes(summarize(Parsed, J.Analysis));
    return Error::success();
  }
  CheckOptions Options = J.Check;
  std::optional<DiskCache> Cache;
  if (J.Parse.Shortcuts && !J.Parse.CacheDirectory.empty())
    Options.Cache = &Cache.emplace(J.Parse.CacheDirectory);
  UnitFacts Facts;
  EmptyProgram Nobody;
  FocusedProgram Others(
      Program && J.Purpose == Job::CheckInProgram ? *Program : Nobody, J);
  if (Parsed.isHIP()) {
    for (const TextLaunch &Text : Parsed.textLaunches())
      Facts.Sites.push_back(
          {Text.Where, /*Parsed=*/false, Text.Inactive, Text.Reason});
  } else {
    auto Host = Analysis::create(Parsed, J.Analysis, Facts);
    findOutsideUses(J.Parse.File, Host->outsideUses(), Others);
    Host->run();
  }
  if (!Options.Resources && Options.Recorded && !Facts.Launches.empty())
    Options.Resources = ResourceUsage::fromTrace(*Options.Recorded);
  if (!Options.Resources && !J.Object.Path.empty() && !Facts.Launches.empty())
    Options.Resources = ResourceUsage::readObject(J.Object.Path);
  auto LinkAndCheck = [&](OtherFiles &Asked) {
    return linkAndCheck(J.Parse.File, Facts, Asked, Options);
  };
  // Only an editor repeats a file often enough to repay the digest. A ptxas log
  // is no part of a job's key.
  Result.Unit =
      Cache && J.Purpose == Job::CheckInProgram && !J.Parse.Buffers.empty() &&
              !Options.Resources && !Options.Recorded
          ? recallOrJudge(*Cache, J, FactDigest(Facts), Others, LinkAndCheck)
          : LinkAndCheck(Others);
  return checkAssumptions(Facts, J);
}

/// Gives the remedy of \p L the one of the \p Missing headers that shares most
/// words with its reason.
static void nameMissingHeader(LaunchResult &L, ArrayRef<std::string> Missing) {
  Remedy &R = L.WouldDecide;
  if (Missing.empty() || (R.What != Remedy::Header && R.What != Remedy::Model))
    return;
  const auto Words = wordsOf(L.Reason);
  auto Shared = [&](StringRef Header) {
    return count_if(wordsOf(Header), [&](const std::string &Word) {
      return Word.size() > 1 && is_contained(Words, Word);
    });
  };
  R.Subject = *max_element(
      Missing, [&](StringRef A, StringRef B) { return Shared(A) < Shared(B); });
  if (Shared(R.Subject))
    R.What = Remedy::Header;
}

/// Runs \p J in one configuration, and tells \p Skipped what that leaves out.
static Expected<JobResult>
runOnce(const Job &J, function_ref<Expected<ParseSummary>(UnitUser)> Parse,
        OtherFiles *Program, Configurations &Skipped) {
  JobResult Result;
  std::string Problem;
  if (Error E = Parse([&](ParsedUnit &Parsed) {
                  thread(std::optional(StackBytes), [&] {
                    Problem = toString(process(J, Parsed, Program, Result));
                  }).join();
                  if (J.MaySupposeMacros && J.Purpose != Job::Summarize)
                    Skipped.learn(Parsed);
                }).moveInto(Result.Parse))
    return E;
  if (!Problem.empty())
    return createStringError(Problem);
  for (LaunchResult &L : Result.Unit.Launches)
    nameMissingHeader(L, Result.Parse.MissingIncludes);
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
  append_range(Into.Links, From.Links);
}

/// Adds what is found when the file of \p First is compiled as \p Other says.
static Error addBuild(const Job &First, const Job::Build &Other,
                      OtherFiles *Program, JobResult &Result) {
  Job J = First;
  std::tie(J.Parse.Flags, J.Parse.CompilerMacros, J.Check.Profiles) =
      std::tie(Other.Flags, Other.CompilerMacros, Other.Profiles);
  J.Parse.Link = Other.Link;
  Configurations Unused;
  Expected<JobResult> More = runOnce(
      J, [&](UnitUser Use) { return parse(J.Parse, Use); }, Program, Unused);
  if (!More)
    return More.takeError();
  std::vector<std::string> Own = Other.Flags;
  erase_if(Own, [&](const std::string &Flag) {
    return is_contained(First.Parse.Flags, Flag);
  });
  if (!Own.empty())
    for (Finding &F : More->Unit.Findings)
      F.Notes.push_back(
          {F.Where, "this is in the build with " + join(Own, " ")});
  append(Result.Unit, std::move(More->Unit));
  finalize(Result.Unit);
  addInputs(Result.Parse, More->Parse);
  return Error::success();
}

Expected<JobResult> runJob(const Job &J,
                           function_ref<Expected<ParseSummary>(UnitUser)> Parse,
                           OtherFiles *Program) {
  // A worker inherits the counts of the process that it was forked from.
  takeBudgetCounts();
  Configurations Skipped;
  Expected<JobResult> Result = runOnce(J, Parse, Program, Skipped);
  Job Supposing = J;
  while (Result &&
         (Supposing.Parse.SupposedMacros = Skipped.next(Result->Unit))) {
    // A configuration that cannot be read leaves its launches unanalyzed.
    std::optional<JobResult> More = expectedToOptional(runOnce(
        Supposing, [&](UnitUser Use) { return parse(Supposing.Parse, Use); },
        Program, Skipped));
    if (!More)
      continue;
    Skipped.merge(Result->Unit, std::move(More->Unit));
    addInputs(Result->Parse, More->Parse);
  }
  for (const Job::Build &Other : J.OtherBuilds)
    if (Error E =
            Result ? addBuild(J, Other, Program, *Result) : Result.takeError())
      return E;
  if (Result)
    Result->Unit.Work.BudgetsReached = takeBudgetCounts();
  return Result;
}

} // namespace launchlint
