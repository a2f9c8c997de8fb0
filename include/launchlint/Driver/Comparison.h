//===- Comparison.h - What is new since a revision --------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_COMPARISON_H
#define LAUNCHLINT_DRIVER_COMPARISON_H

#include "launchlint/Frontend/StatementMatch.h"
#include "launchlint/Report/Baseline.h"

namespace launchlint {

/// Compares today's report with that of an earlier revision.
class Comparison {
public:
  Comparison(Sources &OldFiles, Sources &NewFiles)
      : OldFiles(OldFiles), NewFiles(NewFiles) {}

  /// Moves the findings that \p Old had too, and no milder, to New.Unchanged.
  /// Takes the launches that had their status then out of New.FailsRun.
  void dropUnchanged(const Report &Old, Report &New);

private:
  const StatementMatch &statementsIn(llvm::StringRef File);
  Baseline::Kinship relate(const Location &Old, const Location &New);
  bool wasMoved(const Location &Old, const Location &New);

  Sources &OldFiles, &NewFiles;
  llvm::StringMap<StatementMatch> Matches;
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_COMPARISON_H
