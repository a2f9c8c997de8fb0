//===- Judge.h - Decides one launch on one GPU ------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_JUDGE_H
#define LAUNCHLINT_LIB_RULES_ENGINE_JUDGE_H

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
    /// The witnesses that were not likely. They count for nothing above.
    unsigned Doubtful = 0;
    bool IsShown = false; ///< Some witness was not unlikely.
  };

  /// The launch is undecided or worse, so only a finding can change the report.
  bool IsUndecided = false;
  llvm::StringMap<Warning> Warnings; ///< By rule and axis.
};

/// The ways in which \p L can be refused, by all rules.
std::vector<Limit> limitsOf(const Launch &L);

/// Shows that no limit of \p Fact can break, that one always does, or that some
/// input breaks one. What cannot add to \p Prior is not looked into.
/// \p AllDimensions checks the dimensions whichever rules are enabled.
Verdict judge(const LaunchFact &Fact, Target &On, PriorResults Prior,
              bool AllDimensions);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_JUDGE_H
