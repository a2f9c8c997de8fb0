//===- FixTrial.h - Launches before and after edits -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_FIXTRIAL_H
#define LAUNCHLINT_LIB_DRIVER_FIXTRIAL_H

#include "launchlint/Driver/Mender.h"
#include "launchlint/Fix/Proposals.h"

namespace launchlint {

/// What a check of some files gave.
struct Analysed {
  Report Result;
  /// Of each file that was parsed as a unit.
  std::map<std::string, std::vector<std::string>> CompilerErrors;
};

llvm::Expected<Analysed> analyse(Project &P, const RunOptions &Options,
                                 const std::set<std::string> &Files,
                                 const Mender::Texts &Unsaved);

/// Compares a check with the same after some edits.
class FixTrial {
public:
  /// \p Unseen are the names that the edits take from libraries out of sight.
  FixTrial(const Analysed &Before, const Analysed &After,
           llvm::ArrayRef<std::string> Unseen);

  /// Whether \p Tried may be why Clang has more errors, or a launch is lost.
  bool mayHaveBrokenCode(const Finding &F, const Proposal &Tried) const;
  /// How safe \p Tried, which is among the edits, is as a fix of \p F. None if
  /// it is no fix.
  std::optional<FixSafety> judge(const Finding &F, const Proposal &Tried) const;

private:
  const Analysed &Before, &After;
  std::vector<const Finding *> Appeared;
  std::set<std::string> BrokenFiles;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_FIXTRIAL_H
