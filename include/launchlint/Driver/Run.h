//===- Run.h - Checking many files at once ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_RUN_H
#define LAUNCHLINT_DRIVER_RUN_H

#include "launchlint/Driver/Project.h"
#include "launchlint/Driver/Worker.h"
#include "launchlint/Report/Report.h"

namespace launchlint {

struct RunOptions {
  unsigned Workers = 1;
  std::chrono::milliseconds Timeout = DefaultTimeout; ///< For each file.
  std::string CacheDirectory;                         ///< Empty for no cache.
  bool Shortcuts = true;                              ///< See ParseOptions.
  bool ListsLimits = false;                           ///< See CheckOptions.
  bool WantsRunnableWitness = false;                  ///< See CheckOptions.
};

/// The files that a run parsed, and did not take from the cache.
struct ParseCounts {
  size_t Checks = 0;
  size_t ChecksInVain = 0; ///< They gave the report no launch in active code.
  size_t Summaries = 0;
  size_t SummariesInVain = 0; ///< No answer holds a part of them.
};

/// Hears of a run while it lasts.
class RunObserver {
public:
  virtual ~RunObserver() = default;

  /// \p Path was named, and is left out because the settings say so.
  virtual void excluded(llvm::StringRef /*Path*/) {}

  /// The parse of \p File begins. \p Total may grow as headers turn up.
  virtual void started(llvm::StringRef /*File*/, size_t /*Done*/,
                       size_t /*Total*/) {}

  /// Called in an order that does not depend on the workers or the cache.
  virtual void checked(llvm::StringRef /*File*/, const JobResult &,
                       bool /*FromCache*/) {}

  /// \p File was summarised for the check of another. If that failed, \p
  /// Problem says why, and its functions are out of sight.
  virtual void summarized(llvm::StringRef /*File*/,
                          llvm::StringRef /*Problem*/) {}

  virtual void finished(const ParseCounts & /*Parses*/) {}
};

/// Checks \p Paths, as Discovery::plan takes them, in worker processes. A file
/// that fails is one of the report's Failures; an error means that the settings
/// cannot be used. Nothing is suppressed yet. \p Buffers, by absolute path, are
/// read in place of the files. \p LeftOut are parsed only for summaries.
llvm::Expected<Report>
checkPaths(Project &P, llvm::ArrayRef<std::string> Paths,
           const RunOptions &Options, RunObserver &Observer,
           const std::map<std::string, std::string> &Buffers,
           const std::set<std::string> &LeftOut);

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_RUN_H
