//===- FixTrial.h - Launches before and after edits -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_FIXTRIAL_H
#define LAUNCHLINT_LIB_DRIVER_FIXTRIAL_H

#include "launchlint/Driver/Mender.h"
#include "launchlint/Fix/Proposals.h"

namespace launchlint {

/// What one translation unit added to a check.
struct UnitPart {
  std::vector<std::string> CompilerErrors;
  std::set<std::string> Read;
  std::set<Location> Reached; ///< The launches that its own code gets to.
  std::set<Location> Faulty;  ///< The places of its findings.
};

/// What a check of some files gave.
struct Analysed {
  Report Result;
  std::map<std::string, UnitPart> Units;

  /// Adds to \p Into the units that can tell whether \p Tried mends \p F.
  void addJudges(const Finding &F, const Proposal &Tried,
                 std::set<std::string> &Into) const;
};

/// The units in \p LeftOut are parsed only for summaries.
llvm::Expected<Analysed> analyse(Project &P, const RunOptions &Options,
                                 const std::set<std::string> &Files,
                                 const Mender::Texts &Unsaved,
                                 const std::set<std::string> &LeftOut = {});

/// Compares a check with the same after some edits.
class FixTrial {
public:
  /// \p Unseen are the names that the edits take from libraries out of sight.
  FixTrial(const Analysed &Before, const Analysed &After,
           llvm::ArrayRef<std::string> Unseen);

  /// Whether \p Tried may be why Clang has more errors, or a launch is lost.
  bool mayHaveBrokenCode(const Proposal &Tried) const;
  /// How safe \p Tried, which is among the edits, is as a fix of \p F. None if
  /// it is no fix.
  std::optional<FixSafety> judge(const Finding &F, const Proposal &Tried) const;

private:
  void findBrokenCode(llvm::ArrayRef<std::string> Unseen);

  const Analysed &Before, &After;
  std::vector<const Finding *> Appeared;
  bool HasNewFailure = false;
  /// The files in which an edit may be why code is broken.
  std::set<std::string> Suspects;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_FIXTRIAL_H
