//===- Workbench.h - What every kind of fix works with ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FIX_WORKBENCH_H
#define LAUNCHLINT_LIB_FIX_WORKBENCH_H

#include "Code.h"
#include "launchlint/Fix/Proposals.h"
#include "launchlint/Index/Index.h"

namespace launchlint {

/// The files of a project, as tokens.
class Workbench {
public:
  Workbench(Index &Lexed, Sources &Files, llvm::ArrayRef<LaunchResult> Launches)
      : Lexed(Lexed), Files(Files), Launches(Launches) {}

  const Code &code(llvm::StringRef File) {
    return Read.try_emplace(File, File, Files.text(File)).first->second;
  }
  /// The kernels that the launch at \p Site was seen to launch.
  llvm::ArrayRef<Location> kernelsAt(const Location &Site) const {
    const auto *It = llvm::partition_point(
        Launches, [&](const LaunchResult &L) { return L.Where < Site; });
    return It != Launches.end() && It->Where == Site
               ? llvm::ArrayRef(It->Kernels)
               : llvm::ArrayRef<Location>();
  }

  /// Whether evaluating \p Range may change a variable, be it in a function of
  /// the project. A library's functions are taken not to.
  bool mayHaveEffects(const Code &C, TokenRange Range);

  /// The sources of \p R that its settings exclude, and the CUDA files there
  /// that Git ignores. A fix edits none of these.
  llvm::ArrayRef<std::string> sourcesLeftOut(Repository &R);

  Index &Lexed;
  Sources &Files;

private:
  llvm::ArrayRef<LaunchResult> Launches; ///< Sorted.
  llvm::StringMap<Code> Read;
  llvm::StringMap<std::vector<std::string>> LeftOut; ///< By root.
};

// Each adds what it can do for \p F, whose Offending is set.
void proposeOptIn(Workbench &W, const Finding &F, std::vector<Proposal> &Out);
void proposeRoundUp(Workbench &W, const Finding &F, std::vector<Proposal> &Out);
void proposeWidening(Workbench &W, const Finding &F,
                     std::vector<Proposal> &Out);
void proposeEarlyReturn(Workbench &W, const Finding &F,
                        std::vector<Proposal> &Out);
void proposeStream(Workbench &W, const Finding &F, std::vector<Proposal> &Out);
void proposeChecks(Workbench &W, const Finding &F, bool SharesCause,
                   std::vector<Proposal> &Out);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FIX_WORKBENCH_H
