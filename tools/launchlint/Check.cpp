//===- Check.cpp - From options to a report and a verdict -----------------===//

#include "Commands.h"
#include "launchlint/Report/Baseline.h"
#include "launchlint/Report/Fix.h"
#include "launchlint/Report/NoLint.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using sys::path::parent_path;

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

  void checked(StringRef File, const ParseSummary &Summary,
               bool FromCache) override {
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

/// The settings file over \p Where. A header outside the project may lie under
/// one that cannot be read, and then has none.
static const Settings &settingsAt(Project &P, const Location &Where) {
  Expected<const Settings &> Nearest = P.settingsIn(parent_path(Where.File));
  if (Nearest)
    return *Nearest;
  consumeError(Nearest.takeError());
  static const Settings None;
  return None;
}

static Error applyBaselines(const Options &Opts, Project &P, Report &R,
                            Sources &Files) {
  if (!Opts.WriteBaseline.empty()) {
    if (!R.Failures.empty())
      return Error::success();
    if (Error E = writeBaseline(Opts.WriteBaseline, R.Findings, Files))
      return E;
    R.Baselined = std::exchange(R.Findings, {});
    return Error::success();
  }

  std::set<std::string> Paths = {Opts.Overrides.Baseline};
  if (Opts.Overrides.Baseline.empty()) {
    for (const Finding &F : R.Findings) {
      const Settings &Nearest = settingsAt(P, F.Where);
      Paths.insert(Nearest.resolve(Nearest.Baseline));
    }
    Paths.erase("");
  }
  for (const std::string &Path : Paths) {
    Expected<Baseline> Known = Baseline::read(Path);
    if (!Known)
      return Known.takeError();
    Known->apply(R, Files);
  }
  return Error::success();
}

static void print(const Options &Opts, const Report &R, Sources &Files) {
  switch (Opts.Output) {
  case Format::Text:
    outs().enable_colors(Opts.Color.value_or(
        outs().has_colors() &&
        sys::Process::GetEnv("NO_COLOR").value_or("").empty()));
    return printText(R, Files, Opts.ListLaunches, outs());
  case Format::JSON:
    return printJSON(R, Files, outs());
  case Format::Sarif:
    return printSarif(R, Files, outs());
  case Format::GitHub:
    return printGitHub(R, Files, outs());
  }
}

static bool reachesThreshold(Project &P, const Report &R) {
  auto Trips = [&](const Location &Where, FailOn Level) {
    return includes(P.thresholdAt(Where.File), Level);
  };
  return any_of(R.Findings,
                [&](const Finding &F) {
                  return F.Level == Severity::Error ||
                         Trips(F.Where, F.isUnlikely() ? FailOn::Warning
                                                       : FailOn::Likely);
                }) ||
         any_of(R.Launches, [&](const LaunchResult &L) {
           return (L.State == Status::Unanalyzed &&
                   Trips(L.Where, FailOn::Unanalyzed)) ||
                  (L.State == Status::Undecided &&
                   Trips(L.Where, FailOn::Undecided));
         });
}

static Expected<Report> check(const Options &Opts, Project &P) {
  Console Observer(Opts);
  return checkPaths(P, Opts.Paths, Opts.Run, Observer);
}

Expected<ExitStatus> runCheck(const Options &Opts) {
  sys::TimePoint<> Start = std::chrono::system_clock::now();
  Project P(Opts.Overrides, Opts.Paths);
  Expected<Report> R = check(Opts, P);
  if (!R)
    return R.takeError();

  Sources Files;
  R->NoLinted = applyNoLint(R->Findings, Files);
  if (Error E = applyBaselines(Opts, P, *R, Files))
    return E;
  R->Unlikely = P.takeUnlikely(R->Findings);
  for (const auto &[File, Message] : R->Failures)
    printMessage("error", StringRef(Message).contains(File)
                              ? Message
                              : (File + ": " + Twine(Message)).str());
  print(Opts, *R, Files);
  outs().flush();

  if (Opts.Fix)
    if (Error E = applyFixes(R->Findings, Start, [](const Finding &F) {
          printMessage("fixed", F.Where.File + ":" + Twine(F.Where.Line));
        }))
      return E;
  if (R->Failures.empty())
    return reachesThreshold(P, *R) ? Found : Clean;
  if (!Opts.WriteBaseline.empty())
    printMessage("error", "no baseline was written, as it would be incomplete");
  return Trouble;
}

} // namespace launchlint
