//===- Judge.h - Decides one launch on one GPU ------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_JUDGE_H
#define LAUNCHLINT_LIB_RULES_JUDGE_H

#include "Inputs.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

/// A finding about one profile. Its message may still hold "{allows}".
struct Fault {
  Finding Report;
  Limit::Part About = Limit::Other;
  /// Where the offending value was set. Launches that share it share a warning.
  Location Cause;
  /// It has no failing input that another rule does not flag as well.
  bool Masked = false;
};

struct Verdict {
  Status State = Status::Ok;
  std::string Reason; ///< For Undecided.
  std::vector<Fault> Faults;
  /// No input is left to judge, so any other path to the launch says more.
  bool IsVacuous = false;

  void doubt(std::string Why);
  void add(Fault F);
};

/// What other paths have shown of a launch. Hundreds can lead to one, and only
/// the worst status and the smallest witness of each rule are reported.
struct Precedent {
  struct Warning {
    int64_t LargestInput = INT64_MAX; ///< Of the best witness so far.
    unsigned Repeats = 0; ///< The later witnesses that were no better.
  };

  bool IsDoubted = false;            ///< So only a finding is news.
  llvm::StringMap<Warning> Warnings; ///< By rule.
};

/// Each group of methods has a file of its own.
class Judge {
public:
  // Judge.cpp

  /// What cannot add to \p Before is not looked into. \p AllDimensions checks
  /// the dimensions whichever rules are enabled.
  static Verdict decide(const LaunchFact &Fact, Target &On, Precedent Before,
                        bool AllDimensions);

private:
  Judge(const Launch &L, llvm::ArrayRef<Limit> Limits, bool AllDimensions);

  Verdict decide(const Precedent &Before);
  /// Without \p NeedsProof, only ranges are asked.
  bool canBreak(const Limit &Each, bool NeedsProof);
  bool isCertain(const Term *Broken);
  bool findError(llvm::ArrayRef<const Limit *> Suspects, Verdict &V);
  bool mayImprove(const Limit &Each, const Precedent &Before);
  void findWarning(const Limit &Each, llvm::ArrayRef<const Limit *> Suspects,
                   Verdict &V);
  /// Why no finding may rest on the path to the launch, or "".
  std::string distrust(const Limit &Each) const;
  /// The launch is reached with sizes in range, and no size overflows.
  const Term *reached();
  const Term *anyBroken(llvm::function_ref<bool(const Limit &)> Counts);

  // Witness.cpp

  /// The least inputs that meet \p Where and break \p Each, on every GPU of the
  /// profile.
  Solution findWitness(const Limit &Each, const Term *Where);
  /// The nearest inputs to \p Failing with which the launch passes.
  Solution findControl(const Assignment &Failing, const Term *Varied);
  Witness evidence(const Assignment &Failing, const Solution &Passing);
  Sample sample(const Assignment &Values);
  Sample repair(const Assignment &Failing);
  /// Fixes the bounded answers in \p T at their likely values, or else at the
  /// top or the bottom of their ranges.
  Substitution pins(const Term *T, bool AtTop) const;
  const Term *fixed(const Assignment &Values,
                    llvm::function_ref<bool(const Term *)> Which);
  /// Gives the symbols that a formula left open some value.
  void complete(Assignment &Values) const;
  static Int valueOf(const Term *T, const Assignment &Values);

  // Wording.cpp

  /// The inputs that a person would blame for breaking \p Each.
  TermSet culprits(const Limit &Each);
  Fault report(const Limit &Each, Severity Level, const Assignment &Failing);
  std::string threshold(const Limit &Each, const TermSet &Blamed,
                        const Assignment &Failing, const Solution &Passing);
  std::optional<std::string> relation(const Limit &Each,
                                      const Assignment &Failing);
  void addTrail(const Limit &Each, Fault &F);
  void addChecks(const Limit &Each, Finding &F);

  // EmptyInput.cpp and SizeOverflow.cpp

  void checkEmptyInput(const Precedent &Before, Verdict &V);
  void checkSizeOverflow(Verdict &V);

  CheckContext &Context;
  TermFactory &Terms;
  Solver &Prover;
  OverflowModel &Overflow;
  const Launch &L;
  /// Of all rules, since a control must pass those that are off as well.
  const llvm::ArrayRef<Limit> Limits;
  const Inputs In;
  const bool AllDimensions;
  const Term *Fits; ///< No dimension overflows.
};

/// Whether \p Rule is about the grid and the block alone.
bool isDimensionRule(llvm::StringRef Rule);

/// A finding at the argument that \p About names, with the notes that lead
/// there.
Finding findingAt(const LaunchFact &Fact, Limit::Part About);

/// Adds to \p F the calls that led to \p Fact.
void addCallNotes(const LaunchFact &Fact, Finding &F);

/// "(4, rows / 8, 1)".
std::string toString(llvm::ArrayRef<const Term *> Axes);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_JUDGE_H
