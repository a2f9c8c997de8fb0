//===- Verdict.h - What is concluded of one path to a launch ----*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_VERDICT_H
#define LAUNCHLINT_RULES_VERDICT_H

#include "launchlint/Rules/Finding.h"
#include <set>

namespace launchlint {

struct Limit;
struct Quantity;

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
  /// The sizes that break the limit. They last only while the fact is judged.
  llvm::SmallVector<const Quantity *, 3> Sources = {};
  /// That its witness gets past an opaque test, in words. May be empty.
  std::string OpaqueTest = "";
  /// Its witness passes such a test or gives an opaque value a number, so the
  /// launch stays undecided.
  bool RestsOnOpaque = false;
  /// What happens past Finding::Supports, as "grid.y exceeds 65,535".
  std::string Beyond = "";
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

  Remedy WouldDecide = {};
  /// Some limit was left open for an opaque size or an opaque test.
  bool IsOpaque = false;

  /// Whether every limit was shown to be kept.
  bool isValid() const { return State == Status::Ok && OpenRules.empty(); }

  void leaveOpen(const Limit &Each);
  void markUndecided(std::string Why, Remedy How = {});
  void add(Fault F);
  /// Takes the faults and the open rules of \p Other, and not its status.
  void take(Verdict &Other);
};

} // namespace launchlint

#endif // LAUNCHLINT_RULES_VERDICT_H
