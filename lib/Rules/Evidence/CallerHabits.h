//===- CallerHabits.h - What the callers in sight say of a warning -*- C++
//-*-===//

#ifndef LAUNCHLINT_LIB_RULES_EVIDENCE_CALLERHABITS_H
#define LAUNCHLINT_LIB_RULES_EVIDENCE_CALLERHABITS_H

#include "launchlint/Rules/Checker.h"
#include "launchlint/Symbolic/Range.h"

namespace launchlint {

/// Holds a warning at `possible` where the repository's callers speak against
/// it, though they are not shown to keep the launch valid.
class CallerHabits {
public:
  void add(const JudgedPath &P);
  /// Call it after the last path.
  void weigh(Finding &F) const;

private:
  void weighUncalled(const EntryPoint &Start, Finding &F) const;
  void weighPassed(const EntryPoint &Start, Finding &F) const;

  std::set<Location> Uncalled; ///< Entry points.
  /// Those with an entry point that another file uses.
  std::set<std::string> FilesInUse;
  /// The most that is passed on the way to a launch, by function and parameter.
  std::map<std::tuple<Location, std::string, std::string>, Int> MostPassed;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_EVIDENCE_CALLERHABITS_H
