//===- Verdict.h - What is concluded of one path to a launch ----*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_VERDICT_H
#define LAUNCHLINT_RULES_VERDICT_H

#include "launchlint/Rules/Finding.h"
#include <set>

namespace launchlint {

struct Limit;

enum class LaunchPart { Grid, Block, Other };

/// A finding that is not yet in a result. Until the profiles are combined, its
/// message may hold "{allows}".
struct Fault {
  Finding Report;
  LaunchPart About = LaunchPart::Other;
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

  /// Whether every limit was shown to be kept.
  bool isValid() const { return State == Status::Ok && OpenRules.empty(); }

  void leaveOpen(const Limit &Each);
  void markUndecided(std::string Why);
  void add(Fault F);
  /// Takes the faults and the open rules of \p Other, and not its status.
  void take(Verdict &Other);
};

} // namespace launchlint

#endif // LAUNCHLINT_RULES_VERDICT_H
