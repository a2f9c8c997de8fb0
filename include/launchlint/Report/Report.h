//===- Report.h - The outcome of a run, in each format ----------*- C++ -*-===//

#ifndef LAUNCHLINT_REPORT_REPORT_H
#define LAUNCHLINT_REPORT_REPORT_H

#include "launchlint/Report/Sources.h"
#include "launchlint/Rules/Finding.h"
#include "llvm/Support/raw_ostream.h"
#include <set>

namespace launchlint {

/// A file that could not be checked.
struct Failure {
  std::string File;
  std::string Message;
};

struct Report {
  std::vector<Finding> Findings; ///< In the order that finalize gives.
  std::vector<Finding> NoLinted;
  std::vector<Finding> Baselined;
  std::vector<LaunchResult> Launches;
  std::vector<Failure> Failures;
  /// What was checked, in any file.
  std::vector<std::string> Rules, Profiles;

  std::string WorkingDirectory;
  /// The repository around the working directory, or else that directory. Code
  /// hosts take paths from here.
  std::string Root;
  /// Findings that are unlikely and not in Findings, which only JSON lists.
  std::vector<Finding> Unlikely = {};
  /// Findings that an earlier revision had too.
  std::vector<Finding> Unchanged = {};
  /// What is wrong with the user's suppressions. It fails no run.
  std::vector<Note> Notices = {};
  std::vector<std::string> UsedAssumptions = {}; ///< See UnitResult.
  /// The undecided and unanalyzed launches that `--fail-on` fails the run for.
  std::set<Location> FailsRun = {};
  WorkDone Work = {};
  /// How many files under the directories that were named have such kernels.
  struct {
    size_t Triton = 0, Numba = 0;
  } Python = {};
  std::vector<EntryLimits> Entries = {}; ///< If they were asked for.
  bool ShowsFixes = false; ///< Whether the text has the patch of each fix.

  llvm::StringRef shortPath(llvm::StringRef File) const {
    return relativeTo(File, WorkingDirectory);
  }
};

/// Findings as Clang prints diagnostics, in colour if \p OS has that enabled,
/// then each launch if \p ListLaunches, then the summary. Of the warnings that
/// it \p MayShorten, a possible one gets one line, and a likely one names only
/// its first few places.
void printText(const Report &R, Sources &Files, bool ListLaunches,
               llvm::function_ref<bool(const Finding &)> MayShorten,
               llvm::raw_ostream &OS);
/// One line for each finding, and for each launch if \p ListLaunches.
void printConcise(const Report &R, bool ListLaunches, llvm::raw_ostream &OS);

/// Report::Entries, as docs/limits.md describes.
void printLimits(const Report &R, llvm::raw_ostream &OS);
void printLimitsAsMarkdown(const Report &R, llvm::raw_ostream &OS);
void printLimitsAsJSON(const Report &R, llvm::raw_ostream &OS);

/// Counts by rule, status, directory, reason and budget.
void printStatistics(const Report &R, llvm::raw_ostream &OS);

/// One page that needs no other file.
void printHTML(const Report &R, Sources &Files, llvm::raw_ostream &OS);

/// As docs/json.md describes.
void printJSON(const Report &R, Sources &Files, llvm::raw_ostream &OS);
void printSarif(const Report &R, Sources &Files, llvm::raw_ostream &OS);
/// Workflow commands of GitHub Actions.
void printGitHub(const Report &R, Sources &Files, llvm::raw_ostream &OS);

/// "this launch is undecided, which fails the run: ...", for one of FailsRun.
std::string whyItFailsRun(const LaunchResult &L);

/// "3 launches in 2 files for sm_90: 1 fails, 2 ok".
std::string summarize(const Report &R);

/// \p Text on one line, with what a terminal would act on spelled out.
std::string printable(llvm::StringRef Text);

inline const char *severityName(Severity Level) {
  return Level == Severity::Error ? "error" : "warning";
}

} // namespace launchlint

#endif // LAUNCHLINT_REPORT_REPORT_H
