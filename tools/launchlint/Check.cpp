//===- Check.cpp - From options to a report and a verdict -----------------===//

#include "Commands.h"
#include "launchlint/Driver/ChangeScope.h"
#include "launchlint/Driver/Comparison.h"
#include "launchlint/Driver/Mender.h"
#include "launchlint/Driver/Revision.h"
#include "launchlint/Driver/Triage.h"
#include "launchlint/Report/Baseline.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace launchlint {
namespace {

/// Tells of the run on standard error.
class Console : public RunObserver {
public:
  explicit Console(const Options &Opts) : Opts(Opts) {}
  ~Console() override { clearProgress(); }

  void excluded(StringRef Path) override {
    printMessage("note", "'" + Path + "' is excluded");
  }

  void started(StringRef File, size_t Done, size_t Total) override {
    if (!errs().has_colors())
      return; // No terminal, or one that cannot erase a line.
    std::string Line = formatv("[{0}/{1}] {2}", Done, Total,
                               printable(sys::path::filename(File)));
    unsigned Width = sys::Process::StandardErrColumns();
    errs() << EraseLine << Line.substr(0, (Width ? Width : 80) - 1);
    ShowsProgress = true;
  }

  void checked(StringRef File, const JobResult &Result,
               bool FromCache) override {
    const ParseSummary &Summary = Result.Parse;
    clearProgress();
    if (Opts.Verbose)
      printMessage(FromCache ? "cached" : "parsed", File);
    if (!Opts.ShowCompilerErrors)
      return;
    for (const std::string &Header : Summary.MissingIncludes)
      printMessage("note", File + ": '" + Header +
                               "' was not found and is taken as empty");
    for (const std::string &Line : Summary.CompilerErrors)
      printMessage("clang", Line);
  }

  void summarized(StringRef File, StringRef Problem) override {
    clearProgress();
    if (!Problem.empty())
      printMessage("note",
                   "'" + File + "' is left out of the program: " + Problem);
    else if (Opts.Verbose)
      printMessage("summarised", File);
  }

  void finished(const ParseCounts &Parses) override {
    clearProgress();
    if (Opts.Verbose)
      printMessage("parses", formatv("{0} for checks ({1} gave no launch), {2} "
                                     "for summaries ({3} are in no answer)",
                                     Parses.Checks, Parses.ChecksInVain,
                                     Parses.Summaries, Parses.SummariesInVain)
                                 .str());
  }

private:
  static constexpr StringLiteral EraseLine = "\r\x1b[K";

  void clearProgress() {
    if (std::exchange(ShowsProgress, false))
      errs() << EraseLine;
  }

  const Options &Opts;
  bool ShowsProgress = false;
};

} // namespace

/// The root of the project if all of it is being checked, or "".
static std::string wholeProject(const Options &Opts, Project &P) {
  for (const std::string &Given : Opts.Paths)
    if (std::string Path = realPath(Given);
        sys::fs::is_directory(Path) && P.rootOf(Path) == Path)
      return Path;
  return Opts.Paths.empty() ? P.rootOf(realPath(".")) : "";
}

/// Writes, upgrades or applies the baseline. \p Root is as in Triage.
static Error useBaseline(const Options &Opts, Triage &Silenced, Report &R,
                         Sources &Files, StringRef Root) {
  if (Opts.WriteBaseline.empty() && Opts.UpgradeBaseline.empty())
    return Silenced.applyBaselines(Root);
  if (!R.Failures.empty())
    return Error::success();
  Expected<Baseline> Known =
      Opts.UpgradeBaseline.empty()
          ? Baseline::of(R.Findings, Files, Opts.WriteBaseline)
          : Baseline::read(Opts.UpgradeBaseline);
  if (!Known)
    return Known.takeError();
  if (!Opts.UpgradeBaseline.empty())
    *Known = Known->upgraded(R.Findings, Files);
  Known->take(R.Findings, R.Baselined, Files);
  return Known->write();
}

static void chooseColors(const Options &Opts) {
  outs().enable_colors(Opts.Color.value_or(
      outs().has_colors() &&
      sys::Process::GetEnv("NO_COLOR").value_or("").empty()));
}

/// A warning is shown whole if it is new, or can fail the run.
static bool mayShorten(const Finding &F, const Options &Opts, Project &P) {
  return !Opts.Full && Opts.ChangedSince.empty() && !P.failsRun(F) &&
         P.baselineAt(F.Where.File).empty() && !P.showsUnlikelyAt(F.Where.File);
}

/// Says why a run with no error fails, which its warnings do not show.
static void explainFailure(Project &P, const Report &R) {
  if (any_of(R.Findings,
             [](const Finding &F) { return F.Level == Severity::Error; }))
    return;
  if (const size_t Count =
          count_if(R.Findings, [&](const Finding &F) { return P.failsRun(F); }))
    outs() << counted(Count, "warning reaches", "warnings reach")
           << " the level of fail-on, so the run fails\n";
}

static void print(const Options &Opts, Project &P, const Report &R,
                  Sources &Files) {
  chooseColors(Opts);
  switch (Opts.Output) {
  case Format::Concise:
    return printConcise(R, Opts.ListLaunches, outs());
  case Format::HTML:
    return printHTML(R, Files, outs());
  case Format::Text:
  case Format::Markdown:
    printText(
        R, Files, Opts.ListLaunches,
        [&](const Finding &F) { return mayShorten(F, Opts, P); }, outs());
    return explainFailure(P, R);
  case Format::JSON:
    return printJSON(R, Files, outs());
  case Format::Sarif:
    return printSarif(R, Files, outs());
  case Format::GitHub:
    return printGitHub(R, Files, outs());
  }
}

/// Fills in R.FailsRun.
static void markFailingLaunches(Project &P, Report &R) {
  for (const LaunchResult &L : R.Launches)
    if ((L.State == Status::Unanalyzed || L.State == Status::Undecided) &&
        P.thresholdAt(L.Where.File) >= (L.State == Status::Undecided
                                            ? FailOn::Undecided
                                            : FailOn::Unanalyzed))
      R.FailsRun.insert(L.Where);
}

static bool reachesThreshold(Project &P, const Report &R) {
  return !R.FailsRun.empty() ||
         any_of(R.Findings, [&](const Finding &F) { return P.failsRun(F); });
}

using Texts = std::map<std::string, std::string>;

static Expected<Report> check(const Options &Opts, Project &P,
                              const ChangeScope &Scope,
                              const Texts &Buffers = {}) {
  Console Observer(Opts);
  return checkPaths(P, Opts.Paths, Opts.Run, Observer, Buffers,
                    Scope.leftOut());
}

/// Checks the sources again as they were at \p Before, and sets aside what \p R
/// had then too.
static Error dropUnchanged(const Options &Opts, const Revision &Before,
                           const ChangeScope &Scope, Report &R,
                           Sources &Files) {
  if (R.Findings.empty() && R.FailsRun.empty())
    return Error::success();
  Project P(Opts.Overrides, Opts.Paths);
  P.rewindSettings(Before);
  Expected<Report> Old =
      Before.isUnchanged() ? R : check(Opts, P, Scope, Before.Texts);
  if (!Old)
    return Old.takeError();
  Sources OldFiles(Before.Texts);
  Triage(P, *Old, OldFiles).applyNoLint();
  Comparison(OldFiles, Files).dropUnchanged(*Old, R);
  return Error::success();
}

static Expected<Report> makeReport(const Options &Opts, Project &P,
                                   const Revision &Before,
                                   const ChangeScope &Scope, Sources &Files) {
  Expected<Report> R = check(Opts, P, Scope);
  if (!R)
    return R;

  // What a file that failed or was left out would have matched is not known.
  std::string Root = R->Failures.empty() && Scope.leftOut().empty()
                         ? wholeProject(Opts, P)
                         : "";
  Triage Silenced(P, *R, Files);
  Silenced.applyNoLint();
  if (Error E = useBaseline(Opts, Silenced, *R, Files, Root))
    return E;
  if (R->Failures.empty() && Scope.leftOut().empty())
    Silenced.noticeUnused(Root, Opts.Run.CacheDirectory);
  markFailingLaunches(P, *R);
  if (!Opts.ChangedSince.empty())
    if (Error E = dropUnchanged(Opts, Before, Scope, *R, Files))
      return E;
  return R;
}

static std::set<std::string> filesAtFault(const Report &R) {
  std::set<std::string> Files;
  for (const Finding &F : R.Findings)
    Files.insert(F.Where.File);
  for (const Location &Where : R.FailsRun)
    Files.insert(Where.File);
  return Files;
}

static void printTrouble(const Report &R) {
  for (const auto &[Where, Message] : R.Notices)
    printMessage(
        "note",
        Where.isValid()
            ? (Where.File + ":" + Twine(Where.Line) + ": " + Message).str()
            : Message);
  for (const auto &[File, Message] : R.Failures)
    printMessage("error", StringRef(Message).contains(File)
                              ? Message
                              : (File + ": " + Twine(Message)).str());
}

/// Gives the findings of \p R their fixes, if the options ask for those.
/// Returns them before they are merged, since each launch may need its own.
static Expected<std::vector<Finding>> offerFixes(const Options &Opts,
                                                 Project &P, Report &R) {
  const bool IsShown = Opts.ShowFixes || Opts.Output == Format::HTML ||
                       Opts.Output == Format::Sarif;
  if (!IsShown && !Opts.Fix && !Opts.Diff)
    return std::vector<Finding>();
  R.ShowsFixes = Opts.ShowFixes;
  dropSecondary(R.Findings);
  Mender Fixes(P, Opts.Run,
               /*TakesPossible=*/Opts.ShowFixes || Opts.Fix || Opts.Diff);
  std::vector<Finding *> Wanted;
  for (Finding &F : R.Findings) {
    P.chooseFix(F);
    if (Fixes.isWorthMending(F) || (!F.Fixes.empty() && !F.isUnlikely()))
      Wanted.push_back(&F);
  }
  if (Error E =
          Fixes.offer(Wanted, {}, Opts.ShowFixes ? Mender::All : Mender::Best))
    return E;
  std::vector<Finding> Copies;
  append_range(Copies, make_pointee_range(Wanted));
  if (!Opts.Diff && (IsShown || Opts.Output == Format::JSON))
    Mender::format(Wanted, {});
  return Copies;
}

/// Writes the fixes of \p Findings, or prints them as a patch.
static Error fix(const Options &Opts, Project &P, std::vector<Finding> Findings,
                 Sources &Files, StringRef Root, sys::TimePoint<> Start) {
  auto PlaceOf = [](const Finding &F) {
    return (F.Where.File + ":" + Twine(F.Where.Line)).str();
  };
  for (const Finding &F : Findings)
    if (none_of(F.Fixes, std::mem_fn(&Fix::IsApplied)) &&
        any_of(F.Fixes, [](const Fix &Each) {
          return Each.Safety == FixSafety::Unsafe;
        }))
      printMessage("note", PlaceOf(F) + ": this fix can change a program that "
                                        "works, so it needs --unsafe-fixes");
  Patch All(Files);
  std::vector<std::string> Made;
  Error Trouble =
      Mender(P, Opts.Run, /*TakesPossible=*/true)
          .mend(
              std::move(Findings), /*MustWrite=*/!Opts.Diff, All,
              [&](const Finding &F, const Fix &Each) {
                Made.push_back(PlaceOf(F) + ": " + Each.Title);
              },
              [&](const Finding &F, const Fix &) {
                printMessage("note", PlaceOf(F) +
                                         ": this fix had to wait for too many "
                                         "others; run --fix again");
              });
  if (Opts.Diff) {
    All.print(Root, outs());
    return Trouble;
  }
  if (Error E = All.write(Start))
    return joinErrors(std::move(Trouble), std::move(E));
  for (const std::string &Each : Made)
    printMessage("fixed", Each);
  return Trouble;
}

Expected<ExitStatus> runLimits(Options Opts) {
  if (!is_contained({Format::Text, Format::Markdown, Format::JSON},
                    Opts.Output))
    return createStringError(
        "--format: limits are printed as text, markdown or "
        "json. The page of a check has them too");
  if (Opts.needsFullCheck())
    return createStringError(
        "'launchlint limits' lists all limits and changes "
        "no file, so it takes no --fix, --changed-since or "
        "baseline to write");
  Opts.Run.ListsLimits = true;
  Project P(Opts.Overrides, Opts.Paths);
  Expected<Report> R =
      check(Opts, P, ChangeScope(P, Opts.Paths, Opts.Run.CacheDirectory));
  if (!R)
    return R.takeError();
  printTrouble(*R);
  chooseColors(Opts);
  (Opts.Output == Format::JSON       ? printLimitsAsJSON
   : Opts.Output == Format::Markdown ? printLimitsAsMarkdown
                                     : printLimits)(*R, outs());
  return R->Failures.empty() ? Clean : Trouble;
}

Expected<ExitStatus> runCheck(const Options &Opts) {
  if (Opts.Output == Format::Markdown)
    return createStringError("--format: markdown is for 'launchlint limits'");
  sys::TimePoint<> Start = std::chrono::system_clock::now();
  Revision Before;
  if (!Opts.ChangedSince.empty())
    if (Error E =
            Revision::read(Opts.ChangedSince, Opts.Paths).moveInto(Before))
      return createStringError("--changed-since: " + toString(std::move(E)));

  Project P(Opts.Overrides, Opts.Paths);
  ChangeScope Scope(P, Opts.Paths, Opts.Run.CacheDirectory);
  if (!Opts.ChangedSince.empty() && Opts.Run.Shortcuts &&
      Opts.WriteBaseline.empty() && Opts.UpgradeBaseline.empty())
    Scope.narrowTo(Before);
  Sources Files;
  Expected<Report> R = makeReport(Opts, P, Before, Scope, Files);
  // A unit that was left out may have had the same finding in a header, or may
  // rule it out.
  while (R && Scope.widenTo(filesAtFault(*R)))
    R = makeReport(Opts, P, Before, Scope, Files);
  if (!R)
    return R.takeError();

  Expected<std::vector<Finding>> Mendable = offerFixes(Opts, P, *R);
  if (!Mendable)
    return Mendable.takeError();
  Triage(P, *R, Files).finish();

  printTrouble(*R);
  if (!Opts.Diff)
    print(Opts, P, *R, Files);
  // The other formats are for programs, which would not expect a table.
  if (Opts.Statistics)
    printStatistics(*R, !Opts.Diff && (Opts.Output == Format::Text ||
                                       Opts.Output == Format::Concise)
                            ? outs()
                            : errs());
  outs().flush();

  if (Opts.Fix || Opts.Diff)
    if (Error E = fix(Opts, P, std::move(*Mendable), Files, R->Root, Start))
      return E;
  if (R->Failures.empty())
    return reachesThreshold(P, *R) ? Found : Clean;
  if (!Opts.WriteBaseline.empty() || !Opts.UpgradeBaseline.empty())
    printMessage("error", "no baseline was written, as it would be incomplete");
  return Trouble;
}

} // namespace launchlint
