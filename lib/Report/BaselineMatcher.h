//===- BaselineMatcher.h - Which findings a baseline covers -----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_REPORT_BASELINEMATCHER_H
#define LAUNCHLINT_LIB_REPORT_BASELINEMATCHER_H

#include "launchlint/Report/Baseline.h"

namespace launchlint {

/// The entry of \p F in a baseline at \p BaselinePath.
Baseline::Entry entryFor(const Finding &F, llvm::StringRef BaselinePath,
                         Sources &Files);

class BaselineMatcher {
public:
  BaselineMatcher(llvm::ArrayRef<Baseline::Entry> Entries, llvm::StringRef Path,
                  Sources &Files);

  /// Tells of each of \p Findings whether it is known. One that has become
  /// worse gets a note.
  std::vector<bool> match(llvm::MutableArrayRef<Finding> Findings,
                          bool LinesMayChange);
  std::vector<Baseline::Entry> unused() const;

private:
  struct Slot {
    const Baseline::Entry *Entry;
    bool IsTaken = false; ///< It has excused its one finding.
    bool IsUsed = false;
  };

  bool matchFormat1(const Finding &F);
  bool matchEdited(const Finding &F);
  Slot *findSlot(const Finding &F, bool Renamed, bool MayBeWorse);
  bool isGone(const Baseline::Entry &E, llvm::StringRef Base);

  llvm::StringRef Path;
  Sources &Files;
  std::map<std::pair<std::string, std::string>, std::vector<Slot>>
      ByRuleAndCode;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_REPORT_BASELINEMATCHER_H
