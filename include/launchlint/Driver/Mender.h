//===- Mender.h - Checks fixes, and makes them ------------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_MENDER_H
#define LAUNCHLINT_DRIVER_MENDER_H

#include "launchlint/Driver/Run.h"
#include "launchlint/Report/Patch.h"

namespace launchlint {

/// Offers only the fixes whose result it has analysed.
class Mender {
public:
  using Texts = std::map<std::string, std::string>;

  /// Which fixes of a finding are looked for.
  enum Search {
    All,
    Best,        ///< The search stops at the one that `--fix` would choose.
    BestAllowed, ///< Those that are not safe enough to make are not tried.
  };

  /// With \p TakesPossible, it mends the warnings that are only possible too.
  Mender(Project &P, RunOptions Options, bool TakesPossible = false)
      : P(P), Options(std::move(Options)), TakesPossible(TakesPossible) {}

  /// Adds to \p Findings, which are of the files with \p Unsaved in their
  /// place, the fixes after which the finding is gone or far higher and no
  /// other has appeared.
  llvm::Error offer(llvm::ArrayRef<Finding *> Findings, const Texts &Unsaved,
                    Search Which);

  /// Formats the offered fixes of \p Findings, for those who show them.
  static void format(llvm::ArrayRef<Finding *> Findings, const Texts &Unsaved);

  /// Whether fixes are looked for without \p F being pointed at.
  bool isWorthMending(const Finding &F) {
    return F.likelihood() == Likelihood::Likely ||
           (TakesPossible && !F.isUnlikely()) || P.failsRun(F);
  }

  /// Hears what becomes of a finding that has a fix.
  using Listener = llvm::function_ref<void(const Finding &, const Fix &)>;
  /// Adds to \p Into the chosen fixes of \p Findings, which have been offered
  /// theirs. Those that overlap or are uncovered are worked out on the edited
  /// text. With \p MustWrite, a fix for a file that cannot be written is left
  /// out whole, and is an error.
  llvm::Error mend(std::vector<Finding> Findings, bool MustWrite, Patch &Into,
                   Listener Made, Listener LeftOut);

private:
  /// Those that are worth mending.
  llvm::Expected<std::vector<Finding>>
  findingsIn(const std::set<std::string> &Paths, const Texts &Edited);

  Project &P;
  const RunOptions Options;
  const bool TakesPossible;
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_MENDER_H
