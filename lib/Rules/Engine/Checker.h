//===- Checker.h - Judges every launch on every profile ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_CHECKER_H
#define LAUNCHLINT_LIB_RULES_ENGINE_CHECKER_H

#include "KernelJudge.h"
#include "PathShortener.h"

namespace launchlint {

/// Combines the profiles for each fact, and the facts for each launch.
class Checker {
public:
  Checker(LaunchFacts &Facts, const CheckOptions &Given);

  /// With \p FindingsOnly, it need not tell ok from undecided.
  Verdict judge(const LaunchFact &Fact, bool FindingsOnly = false);
  /// The faults of \p Fact against its kernel's body, given \p Launched, the
  /// verdict on the launch itself.
  Verdict judgeKernel(const LaunchFact &Fact, const Verdict &Launched);
  /// Spares later paths to the launch the search for what \p V has found.
  void remember(const LaunchFact &Fact, const Verdict &V);
  /// \p Fact must last until `finish`.
  void add(const LaunchFact &Fact, Verdict V);
  bool isUndecided(const Location &Site) const {
    return Undecided.count(Site) && !Faulty.count(Site);
  }
  /// Adds the warnings of \p Fact if no other has decided its launch.
  void addLastResort(const LaunchFact &Fact);
  /// Whether a launch's finding already points at the opt-in \p Request.
  bool isCited(const LaunchFact &Request) const {
    return Cited.count(Request.Where);
  }
  UnitResult finish();

private:
  /// Context's own copy, so that a launch can be judged by fewer rules.
  CheckOptions Options;

public:
  CheckContext Context;

private:
  /// A path whose findings may hide those of other rules.
  struct Preemption {
    const LaunchFact *Fact;
    std::set<std::string> Rules;
    size_t Primary; ///< An index into Result.Findings.
  };

  void notePreempted(Verdict &V) const;
  void addSecondary(const Preemption &P);
  void addRequest(const LaunchFact &Fact, size_t FirstFinding);
  Verdict judgeWhole(const LaunchFact &Fact, bool FindingsOnly);
  Verdict judgeOnAll(const LaunchFact &Fact, bool AllDimensions,
                     bool FindingsOnly);
  void judgeCases(const LaunchFact &Fact, Verdict &V);
  Verdict combine(llvm::MutableArrayRef<Verdict> Verdicts);
  void addSites();
  llvm::StringMap<PriorResults::Warning> &warningsAt(const LaunchFact &Fact) {
    return Warnings[{Fact.Where, Fact.Site, Fact.Tentative,
                     Fact.Files.empty()}];
  }

  std::deque<Target> Targets;
  KernelJudge Kernels{Context};
  PathShortener Paths{Context.Terms};
  UnitResult Result;
  /// The launches that no further path can show to be ok.
  std::set<Location> Undecided;
  std::set<Location> Faulty; ///< Those of them that have a finding.
  /// See PriorResults::Warnings.
  std::map<std::tuple<Location, Location, bool, bool>,
           llvm::StringMap<PriorResults::Warning>>
      Warnings;
  std::map<Location, unsigned> CaseTries;
  std::vector<Preemption> Preemptions;
  /// How many of those each place has, with each severity.
  std::map<std::tuple<Location, Location, Severity>, unsigned> PreemptionCounts;
  std::set<Location> Cited;
  /// The launches after each request, as indices into Result.Launches.
  std::map<std::pair<Location, const KernelFact *>, std::vector<size_t>>
      AfterOptIn;
  std::vector<const LaunchFact *> Reachable;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_CHECKER_H
