//===- Run.cpp - Checking many files at once ------------------------------===//

#include "launchlint/Driver/Run.h"
#include "launchlint/Driver/Discovery.h"
#include "launchlint/Driver/WholeProgram.h"
#include "launchlint/Index/Dependents.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {
namespace {

class Run {
public:
  Run(Project &P, const RunOptions &Options, RunObserver &Observer,
      const std::map<std::string, std::string> &Buffers,
      const std::set<std::string> &LeftOut)
      : P(P), LeftOut(LeftOut), Observer(Observer),
        TakesShortcuts(Options.Shortcuts),
        Program(P, {Options, Buffers, {}, nullptr, &Observer}),
        Files(P, Program.index()) {}

  Expected<Report> check(ArrayRef<std::string> Paths);

private:
  Expected<std::vector<WholeProgram::Outcome>>
  checkFiles(ArrayRef<std::string> Round, ArrayRef<std::string> Focus = {});
  void addFailure(const std::string &File, const std::string &Problem);
  void add(WholeProgram::Outcome &Made);
  Error checkRound(std::vector<std::string> Round);
  const Dependents &dependents();
  Error checkDependents();
  Report makeReport();

  Project &P;
  const std::set<std::string> &LeftOut;
  RunObserver &Observer;
  const bool TakesShortcuts;
  WholeProgram Program;
  Discovery Files;
  /// The sources that were asked for, if other files may depend on them.
  std::vector<std::string> Given;
  std::optional<Dependents> OfGiven;

  UnitResult All;
  size_t Checks = 0, ChecksInVain = 0;
  std::vector<Failure> Failures;
  std::set<std::string> Rules;
  std::set<const Profile *> Profiles;
};

} // namespace

Expected<std::vector<WholeProgram::Outcome>>
Run::checkFiles(ArrayRef<std::string> Round, ArrayRef<std::string> Focus) {
  std::vector<WholeProgram::Outcome> Outcomes(Round.size());
  std::vector<Job> Jobs;
  for (auto [File, Made] : zip(Round, Outcomes)) {
    Expected<Job> J = Program.jobFor(File);
    if (J) {
      Rules.insert(J->Check.Rules.begin(), J->Check.Rules.end());
      Profiles.insert(J->Check.Profiles.begin(), J->Check.Profiles.end());
      for (const Job::Build &Other : J->OtherBuilds)
        Profiles.insert(Other.Profiles.begin(), Other.Profiles.end());
      J->Focus = Focus;
      Jobs.push_back(std::move(*J));
    } else if (Error E = handleErrors(
                   J.takeError(), [&, &Made = Made](const FileError &Own) {
                     Made.Problem = Own.messageWithoutFileInfo();
                   })) {
      return E;
    }
  }
  // The dependents are sought while this process would only wait for workers.
  std::vector<WholeProgram::Outcome> Checked =
      Program.check(Jobs, [&] { dependents(); });
  auto Next = Checked.begin();
  for (auto [File, Made] : zip(Round, Outcomes)) {
    if (Made.Problem.empty())
      Made = std::move(*Next++);
    if (Made.Result)
      Observer.checked(File, *Made.Result, Made.FromCache);
  }
  return Outcomes;
}

void Run::addFailure(const std::string &File, const std::string &Problem) {
  Failures.push_back({File, Problem});
  for (Location &Where : Files.giveUpOn(File)) {
    LaunchResult &Launch = All.Launches.emplace_back();
    Launch.Reason = Problem;
    if (Where.File != File)
      Launch.Reason += " in '" + sys::path::filename(File).str() + "'";
    Launch.Where = std::move(Where);
  }
}

void Run::add(WholeProgram::Outcome &Made) {
  UnitResult &Unit = Made.Result->Unit;
  Checks += !Made.FromCache;
  ChecksInVain += !Made.FromCache &&
                  all_of(Unit.Launches, std::mem_fn(&LaunchResult::Inactive));
  append(All, std::move(Unit));
}

Error Run::checkRound(std::vector<std::string> Round) {
  erase_if(Round, [&](const std::string &File) { return LeftOut.count(File); });
  auto Outcomes = checkFiles(Round);
  if (!Outcomes)
    return Outcomes.takeError();
  for (auto [File, Made] : zip(Round, *Outcomes)) {
    if (!Made.Result) {
      addFailure(File, Made.Problem);
      continue;
    }
    Files.record(*Made.Result);
    add(Made);
  }
  return Error::success();
}

const Dependents &Run::dependents() {
  if (OfGiven)
    return *OfGiven;
  Given = Files.partialSources();
  erase_if(Given, [&](const std::string &File) {
    std::optional<Job> J = expectedToOptional(P.jobFor(File));
    return !J || J->Purpose == Job::CheckAlone;
  });
  Dependents &Found = OfGiven.emplace(Program.dependentsOf(Given));
  erase_if(Found.Launchers,
           [&](const std::string &File) { return LeftOut.count(File); });
  return Found;
}

/// Adds the launches in other files that take something from those asked for.
Error Run::checkDependents() {
  const Dependents &Others = dependents();
  auto Outcomes = checkFiles(Others.Launchers, Others.OnTheWay);
  if (!Outcomes)
    return Outcomes.takeError();
  for (auto [File, Made] : zip(Others.Launchers, *Outcomes)) {
    if (!Made.Result) {
      Observer.summarized(File, Made.Problem);
      continue;
    }
    UnitResult &Unit = Made.Result->Unit;
    erase_if(Unit.Launches, [&](const LaunchResult &L) {
      return none_of(L.Files, [&](const std::string &Used) {
        return binary_search(Given, Used);
      });
    });
    erase_if(Unit.Findings, [&](const Finding &F) {
      return none_of(Unit.Launches,
                     [&](const LaunchResult &L) { return F.isAbout(L.Where); });
    });
    if (Unit.Launches.empty())
      Unit.Entries.clear();
    add(Made);
  }
  return Error::success();
}

Report Run::makeReport() {
  finalize(All);
  assert(explainsEveryFailure(All) && "a launch can fail, with no finding");
  P.dropExcluded(All);

  Program.describe(All);
  Report R;
  if (const std::shared_ptr<const Trace> Recorded = cantFail(P.trace()))
    R.Notices = joinTrace(All, *Recorded);
  R.UsedAssumptions = std::move(All.UsedAssumptions);
  R.Entries = std::move(All.Entries);
  R.Work = std::move(All.Work);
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
  if (TakesShortcuts)
    Files.deferIdleUnits();
  for (const std::string &Path : Files.excluded())
    Observer.excluded(Path);
  for (auto Round = Files.nextRound(); !Round.empty();
       Round = Files.nextRound())
    if (Error E = checkRound(Round))
      return E;
  if (Error E = checkDependents())
    return E;
  ParseCounts Parses = Program.parseCounts();
  Parses.Checks = Checks;
  Parses.ChecksInVain = ChecksInVain;
  Observer.finished(Parses);
  Report R = makeReport();
  for (const std::string &Path : Paths)
    if (const std::string Real = realPath(Path); sys::fs::is_directory(Real)) {
      NonSourceFiles &Others =
          Program.index().around(joinPath(Real, "*")).NonSources;
      R.Python.Triton += Others.countScriptsWith("@triton.jit", Real);
      R.Python.Numba += Others.countScriptsWith("cuda.jit", Real);
    }
  return R;
}

Expected<Report> checkPaths(Project &P, ArrayRef<std::string> Paths,
                            const RunOptions &Options, RunObserver &Observer,
                            const std::map<std::string, std::string> &Buffers,
                            const std::set<std::string> &LeftOut) {
  return Run(P, Options, Observer, Buffers, LeftOut).check(Paths);
}

} // namespace launchlint
