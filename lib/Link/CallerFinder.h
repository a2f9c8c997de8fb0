//===- CallerFinder.h - The callers of an entry point -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_LINK_CALLERFINDER_H
#define LAUNCHLINT_LIB_LINK_CALLERFINDER_H

#include "Linker.h"
#include "launchlint/Rules/Checker.h"

namespace launchlint {

/// The calls in other files of one entry point.
struct FoundCallers {
  struct Call {
    LaunchPath *Path;
    /// A file's summaries inline its own functions. These are the earlier calls
    /// whose entry points this one passes through.
    std::vector<size_t> Through = {};
    bool IsInSample = false; ///< See Answer::Found.
  };

  std::vector<Call> Calls;
  KnownCallers Known;
};

class CallerFinder {
public:
  CallerFinder(SummaryTable &Table, Linker &Links)
      : Table(Table), Links(Links) {}

  /// The paths that are one call longer than \p P.
  FoundCallers callersOf(LaunchPath &P);
  /// Has the files with the callers of all \p Paths parsed side by side.
  void prefetch(llvm::ArrayRef<LaunchPath *> Paths);

private:
  Question questionFor(LaunchPath &P);

  SummaryTable &Table;
  Linker &Links;
  std::deque<LaunchPath> Longer;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_LINK_CALLERFINDER_H
