//===- Verdict.h - What is concluded of a launch ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_VERDICT_H
#define LAUNCHLINT_LIB_RULES_ENGINE_VERDICT_H

#include "Launch.h"
#include "llvm/ADT/StringMap.h"
#include <set>

namespace launchlint {

/// A finding about one profile. Its message may still hold "{allows}".
struct Fault {
  Finding Report;
  Limit::Part About = Limit::Other;
  /// Where the offending value was set. Launches that share it share a warning.
  Location Cause;
  /// It has no failing input that another rule does not flag as well.
  bool Masked = false;
  /// Some input is to blame, so a caller may be able to avoid it.
  bool IsOfInputs = false;
};

struct Verdict {
  Status State = Status::Ok;
  std::string Reason; ///< For Undecided.
  std::vector<Fault> Faults;
  /// No input is left to judge, so any other path to the launch says more.
  bool IsVacuous = false;
  /// See LaunchResult::RestsOn.
  std::vector<std::string> RestsOn = {};
  /// The rules that were not shown to be kept, whether they have a fault or
  /// not.
  std::set<llvm::StringRef> OpenRules = {};
  /// The axes for which that is so, of a rule that tells them apart.
  std::set<std::string> OpenAxes = {};
  /// The rules that were not judged to the end, since Faults say enough.
  std::set<std::string> Preempted = {};

  void leaveOpen(const Limit &Each);
  void markUndecided(std::string Why);
  void add(Fault F);
  /// Takes the faults and the open rules of \p Other, and not its status.
  void take(Verdict &Other);
};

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

#endif // LAUNCHLINT_LIB_RULES_ENGINE_VERDICT_H
