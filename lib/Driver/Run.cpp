//===- Run.cpp - Checking many files at once ------------------------------===//

#include "launchlint/Driver/Run.h"
#include "Process/Pool.h"
#include "launchlint/Driver/Cache.h"
#include "launchlint/Driver/Discovery.h"
#include "launchlint/Driver/ScratchDirectory.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {
namespace {

/// One file on its way to a result or a problem.
struct Task {
  std::string File;
  Job J;
  std::optional<JobResult> Result;
  bool FromCache = false;
  std::string Problem;
};

class Run {
public:
  Run(Project &P, const RunOptions &Options, RunObserver &Observer)
      : P(P), Options(Options), Observer(Observer), Files(P) {
    if (!Options.CacheDirectory.empty())
      Cache.emplace(Options.CacheDirectory, P);
  }

  Expected<Report> check(ArrayRef<std::string> Paths);

private:
  Error prepare(Task &T);
  void execute(ArrayRef<Task *> Queue);
  void collect(Task &T);
  Error checkRound(std::vector<std::string> Round);
  Report makeReport();

  Project &P;
  const RunOptions &Options;
  RunObserver &Observer;
  Discovery Files;
  std::optional<ResultCache> Cache;
  std::optional<ScratchDirectory> Scratch;
  size_t Done = 0, Total = 0;

  UnitResult All;
  std::vector<Failure> Failures;
  std::set<std::string> Rules;
  std::set<const Profile *> Profiles;
};

} // namespace

/// Makes the job, and takes its result from the cache if that has it.
Error Run::prepare(Task &T) {
  if (Error E = P.jobFor(T.File).moveInto(T.J))
    return handleErrors(std::move(E), [&](const FileError &Own) {
      T.Problem = Own.messageWithoutFileInfo();
    });
  T.J.Parse.Shortcuts = Options.Shortcuts;
  T.J.Parse.CacheDirectory = Options.CacheDirectory;
  Rules.insert(T.J.Check.Rules.begin(), T.J.Check.Rules.end());
  Profiles.insert(T.J.Check.Profiles.begin(), T.J.Check.Profiles.end());
  if (Cache)
    T.Result = Cache->lookup(T.J);
  T.FromCache = T.Result.has_value();
  return Error::success();
}

void Run::execute(ArrayRef<Task *> Queue) {
  // Without a cache, the workers can still share precompiled headers.
  if (!Cache && !Scratch && Queue.size() > 1)
    Scratch.emplace();
  std::vector<const Job *> Jobs;
  for (Task *T : Queue) {
    if (Scratch)
      T->J.Parse.CacheDirectory = Scratch->path();
    Jobs.push_back(&T->J);
  }
  auto Started = [&](size_t I) {
    Observer.started(Queue[I]->File, Done, Total);
  };
  auto Finished = [&](size_t I, Expected<JobResult> Outcome) {
    Task &T = *Queue[I];
    if (Error E = std::move(Outcome).moveInto(T.Result))
      T.Problem = toString(std::move(E));
    else if (Cache)
      Cache->store(T.J, *T.Result);
    ++Done;
  };
  runInParallel(Jobs, {Options.Workers, Options.Timeout, Started, Finished});
}

void Run::collect(Task &T) {
  if (T.Result) {
    Observer.checked(T.File, T.Result->Summary, T.FromCache);
    Files.record(*T.Result);
    append(All, std::move(T.Result->Unit));
    return;
  }
  Failures.push_back({T.File, T.Problem});
  for (Location &Where : Files.giveUpOn(T.File)) {
    LaunchResult &Launch = All.Launches.emplace_back();
    Launch.Reason = T.Problem;
    if (Where.File != T.File)
      Launch.Reason += " in '" + sys::path::filename(T.File).str() + "'";
    Launch.Where = std::move(Where);
  }
}

Error Run::checkRound(std::vector<std::string> Round) {
  std::vector<Task> Tasks(Round.size());
  std::vector<Task *> Queue;
  for (auto [T, File] : zip(Tasks, Round)) {
    T.File = std::move(File);
    if (Error E = prepare(T))
      return E;
    if (!T.Result && T.Problem.empty())
      Queue.push_back(&T);
  }
  Total += Queue.size();
  execute(Queue);
  for (Task &T : Tasks)
    collect(T);
  return Error::success();
}

Report Run::makeReport() {
  finalize(All);
  P.dropExcluded(All);

  Report R;
  R.Findings = std::move(All.Findings);
  R.Launches = std::move(All.Launches);
  R.Failures = std::move(Failures);
  append_range(R.Failures, Files.failures());
  sort(R.Failures,
       [](const Failure &A, const Failure &B) { return A.File < B.File; });
  for (const RuleInfo &Rule : allRules())
    if (Rules.count(Rule.Name))
      R.Rules.emplace_back(Rule.Name);
  for (const Profile *Checked : Profiles)
    R.Profiles.push_back(Checked->Name);
  R.WorkingDirectory = realPath(".");
  R.Root = repositoryOf(R.WorkingDirectory).value_or(R.WorkingDirectory);
  return R;
}

Expected<Report> Run::check(ArrayRef<std::string> Paths) {
  if (Error E = P.checkOverrides())
    return E;
  if (Error E = Files.plan(Paths))
    return E;
  for (const std::string &Path : Files.excluded())
    Observer.excluded(Path);
  for (auto Round = Files.nextRound(); !Round.empty();
       Round = Files.nextRound())
    if (Error E = checkRound(std::move(Round)))
      return E;
  if (Cache && Total != 0)
    Cache->prune();
  return makeReport();
}

Expected<Report> checkPaths(Project &P, ArrayRef<std::string> Paths,
                            const RunOptions &Options, RunObserver &Observer) {
  return Run(P, Options, Observer).check(Paths);
}

} // namespace launchlint
