//===- Checker.h - Judges the launches of one unit --------------*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_CHECKER_H
#define LAUNCHLINT_RULES_CHECKER_H

#include "launchlint/Rules/Rules.h"
#include "launchlint/Rules/Verdict.h"

namespace launchlint {

struct LaunchFact;
struct UnitFacts;

/// What is known of the callers of an entry point. The default is for one whose
/// callers were not looked for.
struct KnownCallers {
  /// The program has some, though perhaps none that could be followed.
  bool HasAnyCaller = false;
  /// It has some, and the launch is judged at each of them too.
  bool EveryCallerIsKnown = false;
  /// The search was complete, and found no call in active code.
  bool HasNoActiveCall = false;
  /// Some file calls it with arguments that are not known.
  bool HasHiddenCall = false;
  /// Another file calls or binds it, and not only as a test or an example does.
  bool IsUsedElsewhere = false;
};

/// One path to a launch, with its verdicts.
struct JudgedPath {
  const LaunchFact *Fact = nullptr; ///< It must last until Checker::finish.
  Verdict Launch = {};
  /// Against the kernel's body. It is kept apart, so that it decides no status.
  Verdict Kernel = {};
  KnownCallers Callers = {};
  /// It passes through a test or an example.
  bool IsThroughSample = false;
};

/// Judges launch facts one at a time, and makes one result of the verdicts that
/// it is told to keep. It takes each fact as it is, whatever files made it.
class Checker {
public:
  static std::unique_ptr<Checker> create(UnitFacts &Facts,
                                         const CheckOptions &Options);
  virtual ~Checker() = default;

  /// With \p FindingsOnly, it need not tell ok from undecided.
  virtual Verdict judge(const LaunchFact &Fact, bool FindingsOnly) = 0;
  /// The faults of \p Fact against its kernel's body, given \p Launched, the
  /// verdict on the launch itself.
  virtual Verdict judgeKernel(const LaunchFact &Fact,
                              const Verdict &Launched) = 0;
  /// Spares later paths to the launch the search for what \p V has found.
  virtual void remember(const LaunchFact &Fact, const Verdict &V) = 0;
  /// Allows for the work on one more path than the unit has.
  virtual void extendBudget() = 0;

  /// Keeps a path to a launch. Call settleCallers after the last.
  virtual void addPath(JudgedPath Path) = 0;
  virtual void settleCallers() = 0;

  /// Whether the paths so far leave \p Site open, with no finding.
  virtual bool isUndecided(const Location &Site) const = 0;
  /// Adds the warnings of \p Fact. See LaunchOrigin::IsLastResort.
  virtual void addLastResort(const LaunchFact &Fact) = 0;

  /// Whether a launch's finding already points at the opt-in \p Request.
  virtual bool isCited(const LaunchFact &Request) const = 0;
  virtual void addRequest(const LaunchFact &Request, Verdict V) = 0;

  /// The result is finalized.
  virtual UnitResult finish() = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_RULES_CHECKER_H
