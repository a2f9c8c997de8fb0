//===- KernelJudge.h - Holds launches against their kernels -----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_KERNELJUDGE_H
#define LAUNCHLINT_LIB_RULES_ENGINE_KERNELJUDGE_H

#include "Launch.h"

namespace launchlint {

/// Looks for inputs with which a launch runs and is wrong. It proves nothing
/// right, and has a solver of its own, so that it costs no launch its status.
class KernelJudge {
public:
  explicit KernelJudge(CheckContext &Context)
      : Context(Context), Prover(Context.Terms, Context.Facts.Sites.size(),
                                 Context.Options.Cache) {}

  /// A rule is left open with no fault if a caller may know more.
  Verdict judge(const LaunchFact &Fact, Target &On);

private:
  /// Whether a short search breaks \p Each, on whatever path.
  bool mayBreak(const Launch &L, const Limit &Each);
  /// Returns false if \p Each, the last of \p Limits, is shown to be kept.
  bool findWarning(const Launch &L, llvm::ArrayRef<Limit> Limits, Verdict &V);

  CheckContext &Context;
  Solver Prover;
  /// The searches for a witness that each launch and rule have had.
  std::map<std::tuple<Location, Location, const Target *, llvm::StringRef>,
           unsigned>
      Tries;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_KERNELJUDGE_H
