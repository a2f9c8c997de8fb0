//===- PriorResults.h - What other paths to a launch have shown -*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_PRIORRESULTS_H
#define LAUNCHLINT_LIB_RULES_ENGINE_PRIORRESULTS_H

#include "Launch.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

/// What other paths have shown of a launch. Hundreds can lead to one, and only
/// the worst status and the smallest witness of each rule are reported.
struct PriorResults {
  struct Warning {
    int64_t LargestInput = INT64_MAX; ///< Of the best witness so far.
    std::set<Location> EntryPoints;
    unsigned Repeats = 0; ///< The later witnesses that were no better.
    /// The witnesses that were unlikely. They count for nothing above.
    unsigned Unlikely = 0;
  };

  /// The launch is undecided or worse, so only a finding can change the report.
  bool IsUndecided = false;
  llvm::StringMap<Warning> Warnings; ///< By rule and axis.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_PRIORRESULTS_H
