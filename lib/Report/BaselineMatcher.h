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
                  Sources &Files, Baseline::KinshipFn Relate);

  /// Tells of each of \p Findings whether it is known. One that has become
  /// worse gets a note.
  std::vector<bool> match(llvm::MutableArrayRef<Finding> Findings);
  std::vector<Baseline::Entry> unused() const;

private:
  struct Slot {
    const Baseline::Entry *Entry;
    bool IsTaken = false; ///< It has excused its one finding.
    bool IsUsed = false;
  };

  /// What may have happened to a place. Each allows the one before it too.
  enum class Change { None, Renamed, Edited };

  Slot *findFormat1(const Finding &F);
  Slot *findSlot(const Finding &F, const Baseline::Entry &Own, Change Allowed,
                 bool MayBeWorse);
  bool fits(const Baseline::Place &Old, const Baseline::Place &New,
            Change Allowed);
  bool isRenamed(const Baseline::Place &Old, const Baseline::Place &New);

  llvm::StringRef Path;
  Sources &Files;
  Baseline::KinshipFn Relate; ///< May be null.
  /// By rule and code. If statements can be followed, by rule alone.
  std::map<std::pair<std::string, std::string>, std::vector<Slot>> Slots;
  std::vector<Slot> &slotsFor(const Baseline::Entry &E) {
    return Slots[{E.Rule, Relate ? "" : E.Code}];
  }
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_REPORT_BASELINEMATCHER_H
