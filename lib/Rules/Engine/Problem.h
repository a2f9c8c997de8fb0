//===- Problem.h - A launch and its limits as formulas ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_PROBLEM_H
#define LAUNCHLINT_LIB_RULES_ENGINE_PROBLEM_H

#include "Inputs.h"

namespace launchlint {

/// One launch on one GPU, as it is put to the solver.
class Problem {
public:
  Problem(const Launch &L, llvm::ArrayRef<Limit> Limits)
      : Problem(L, Limits, L.On.Context.Prover) {}
  Problem(const Launch &L, llvm::ArrayRef<Limit> Limits, Solver &Prover);

  /// The launch is reached with sizes in range, and no size overflows.
  const Term *reached();
  /// Some limit that \p Counts is broken.
  const Term *anyBroken(llvm::function_ref<bool(const Limit &)> Counts);
  /// An opaque value that decides whether \p Each can be broken. May be null.
  const Symbol *opaqueTest(const Limit &Each) const;
  /// Whether an opaque test is most likely there to keep \p Each.
  bool seemsGuarded(const Limit &Each) const;
  /// Why no finding about \p Each may rest on the path to the launch, or "".
  std::string whyPathIsUnknown(const Limit &Each) const;
  /// The inputs that a person would blame for breaking \p Each.
  TermSet culprits(const Limit &Each);

  CheckContext &Context;
  TermFactory &Terms;
  Solver &Prover;
  OverflowModel &Overflow;
  const Launch &L;
  /// Of all rules, since a control must pass those that are off as well.
  const llvm::ArrayRef<Limit> Limits;
  const Inputs In;
  const Term *Fits; ///< No dimension overflows.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_PROBLEM_H
