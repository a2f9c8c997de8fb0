//===- WholeProgram.h - Checks files as parts of programs -------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_WHOLEPROGRAM_H
#define LAUNCHLINT_DRIVER_WHOLEPROGRAM_H

#include "launchlint/Driver/Run.h"
#include "launchlint/Facts/OtherFiles.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <atomic>
#include <functional>

namespace launchlint {

class Index;
struct Dependents;

struct ProgramOptions : RunOptions {
  /// Unsaved text by absolute path, read in place of the files.
  std::map<std::string, std::string> Buffers;
  /// In place of Project::jobFor, for a door that has compile commands of its
  /// own.
  std::function<llvm::Expected<Job>(llvm::StringRef File)> JobFor;
  /// Once this is set, all returns promptly with results of no use. May be
  /// null.
  const std::atomic<bool> *Abandon = nullptr;
  RunObserver *Observer = nullptr; ///< May be null.
};

/// Runs checks, and answers their questions about other files. It summarises a
/// file when one first needs that, and keeps both in the cache. It looks at
/// each file once, so it serves one run.
class WholeProgram : public OtherFiles {
public:
  WholeProgram(Project &P, ProgramOptions Options);
  ~WholeProgram() override;

  Index &index();

  /// The job that checks \p File, with these options.
  llvm::Expected<Job> jobFor(llvm::StringRef File);

  struct Outcome {
    std::optional<JobResult> Result;
    bool FromCache = false;
    std::string Problem; ///< Why there is no result.
  };
  /// Gives the outcome of each of \p Jobs. If any needs a worker, \p Meanwhile
  /// is called while the first ones run.
  std::vector<Outcome> check(llvm::ArrayRef<Job> Jobs,
                             llvm::function_ref<void()> Meanwhile = {});

  std::vector<Answer> ask(llvm::ArrayRef<Question> Questions) override;

  /// The other sources whose launches may depend on \p Files. Some may have no
  /// launch.
  Dependents dependentsOf(llvm::ArrayRef<std::string> Files);

  /// Adds to \p Result what the rest of the repository shows: what Python calls
  /// its entry points, how to get to each finding, and which code is not built.
  void describe(UnitResult &Result);

  /// The findings that stand in the source \p File though their launches are in
  /// other units, as at the call of a wrapper.
  std::vector<Finding> findingsAtCallsIn(llvm::StringRef File);

  /// The files that the answers so far have come from, with their headers.
  std::vector<std::string> filesRead() const;

  /// Has the counts of summaries alone.
  ParseCounts parseCounts() const;

private:
  struct Impl;
  std::unique_ptr<Impl> Self;
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_WHOLEPROGRAM_H
