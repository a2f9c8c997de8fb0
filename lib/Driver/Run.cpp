//===- Run.cpp - Checking many files at once ------------------------------===//

#include "launchlint/Driver/Run.h"
#include "launchlint/Driver/Cache.h"
#include "launchlint/Driver/Discovery.h"
#include "launchlint/Driver/Runner.h"
#include "launchlint/Driver/ScratchDirectory.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <deque>
#include <poll.h>

using namespace llvm;

namespace launchlint {
namespace {

/// One file on its way to a result or a problem.
struct Task {
  std::string File;
  Job J;
  uint64_t Size = 0;
  /// Of the tasks that begin alike, the first, and how many come after this.
  const Task *Leader = nullptr;
  size_t Followers = 0;
  std::optional<JobResult> Result;
  bool FromCache = false;
  std::string Problem;
};

/// A runner, and the task that it is busy with.
struct Lane {
  explicit Lane(std::chrono::milliseconds Timeout) : Process(Timeout) {}

  Runner Process;
  Task *Busy = nullptr;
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
  void execute(MutableArrayRef<Task *> Queue);
  Error start(Task &T, bool MoreToCome);
  void finishSome();
  void finishAll();
  void collect(Task &T);
  Error checkRound(std::vector<std::string> Round);
  Report makeReport();

  Project &P;
  const RunOptions &Options;
  RunObserver &Observer;
  Discovery Files;
  std::optional<ResultCache> Cache;
  std::optional<ScratchDirectory> Scratch;
  std::deque<Lane> Lanes;
  size_t Width = Options.Workers; ///< The most lanes.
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
  std::ignore = sys::fs::file_size(T.File, T.Size);
  if (Cache)
    T.Result = Cache->lookup(T.J);
  T.FromCache = T.Result.has_value();
  return Error::success();
}

/// Waits until at least one of the lanes that are busy is not.
void Run::finishSome() {
  std::vector<pollfd> Pipes;
  Pipes.reserve(Lanes.size());
  for (const Lane &L : Lanes)
    Pipes.push_back({L.Busy ? L.Process.descriptor() : -1, POLLIN, 0});
  // If that fails, waiting for each in turn will do.
  bool WaitForAll =
      sys::RetryAfterSignal(-1, poll, Pipes.data(), Pipes.size(), -1) < 0;

  for (auto [L, Pipe] : zip(Lanes, Pipes)) {
    if (!L.Busy || !(Pipe.revents || WaitForAll))
      continue;
    Task &T = *std::exchange(L.Busy, nullptr);
    if (Error E = L.Process.take().moveInto(T.Result))
      T.Problem = toString(std::move(E));
    else if (Cache)
      Cache->store(T.J, *T.Result);
    ++Done;
  }
}

/// Puts together the files that one checkpoint can serve, and large files
/// first, so that no worker is left with one at the end.
static void schedule(MutableArrayRef<Task *> Queue) {
  StringMap<std::vector<Task *>> Groups;
  for (Task *T : Queue)
    if (std::string Key = checkpointKey(T->J); !Key.empty())
      Groups[Key].push_back(T);
  for (auto &Group : Groups) {
    std::vector<Task *> &Members = Group.getValue();
    sort(Members, [](Task *A, Task *B) {
      return std::pair(A->Size, A) > std::pair(B->Size, B);
    });
    for (auto [I, T] : enumerate(Members)) {
      T->Leader = Members.front();
      T->Followers = Members.size() - 1 - I;
    }
  }
  auto Order = [](const Task *T) {
    const Task *Leader = T->Leader ? T->Leader : T;
    return std::tuple(Leader->Size, Leader, T->Followers);
  };
  sort(Queue, [&](Task *A, Task *B) { return Order(A) > Order(B); });
}

Error Run::start(Task &T, bool MoreToCome) {
  auto IsIdle = [](const Lane &L) { return !L.Busy; };
  if (none_of(Lanes, IsIdle) && Lanes.size() < Width)
    Lanes.emplace_back(Options.Timeout);
  while (none_of(Lanes, IsIdle))
    finishSome();
  Lane &L = *find_if(Lanes, IsIdle);
  if (Error E = L.Process.start(T.J, MoreToCome))
    return E;
  L.Busy = &T;
  Observer.started(T.File, Done, Total);
  return Error::success();
}

void Run::finishAll() {
  while (any_of(Lanes, [](const Lane &L) { return L.Busy; }))
    finishSome();
  Lanes.clear();
}

void Run::execute(MutableArrayRef<Task *> Queue) {
  // Without a cache, the workers can still share precompiled headers.
  if (!Cache && !Scratch && Queue.size() > 1)
    Scratch.emplace();
  schedule(Queue);
  for (Task *T : Queue) {
    if (Scratch)
      T->J.Parse.CacheDirectory = Scratch->path();
    // The other lanes each take one of the followers first.
    if (!errorToBool(start(*T, /*MoreToCome=*/T->Followers >= Width)))
      continue;
    // The system may allow fewer processes or pipes than -j asks for.
    Width = std::max<size_t>(Lanes.size() - 1, 1);
    finishAll();
    if (Error E = start(*T, /*MoreToCome=*/false))
      T->Problem = toString(std::move(E));
  }
  finishAll();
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
