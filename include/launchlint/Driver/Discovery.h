//===- Discovery.h - From paths to translation units ------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_DISCOVERY_H
#define LAUNCHLINT_DRIVER_DISCOVERY_H

#include "launchlint/Driver/Project.h"
#include "launchlint/Report/Report.h"
#include <memory>

namespace launchlint {

class Index;

/// Chooses the files to parse, in rounds: first the sources that can reach a
/// launch, then the headers that none of those turned out to include.
class Discovery {
public:
  Discovery(Project &P, Index &Lexed);
  ~Discovery();

  /// Plans the check of \p Paths, which are files and directories, or of the
  /// compile database's files if there are none. Call it once.
  llvm::Error plan(llvm::ArrayRef<std::string> Paths);

  /// Puts off the sources that use none of the launches that they include. They
  /// are left out if the others turn out to settle those launches.
  void deferIdleUnits();

  /// The next files to parse, sorted. Empty when all is checked. For a header
  /// among the paths, the first round has the sources that include it.
  std::vector<std::string> nextRound();

  /// Notes which headers a parse has checked.
  void record(const JobResult &Result);

  /// Notes that the parse of \p File failed, and gives the launches in it and
  /// in its headers. Those are not tried alone, where each might fail the same
  /// way.
  std::vector<Location> giveUpOn(llvm::StringRef File);

  /// The sources that the paths name or hold, and those that include their
  /// headers. Empty if that is all there are, so that no other file can depend
  /// on them.
  std::vector<std::string> partialSources() const;

  /// The paths that could not be read.
  llvm::ArrayRef<Failure> failures() const;

  /// The paths that were named, and left out because the settings say so.
  llvm::ArrayRef<std::string> excluded() const;

private:
  struct Impl;
  std::unique_ptr<Impl> Self;
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_DISCOVERY_H
