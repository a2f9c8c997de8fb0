//===- Triage.h - What is left to show of the findings ----------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_TRIAGE_H
#define LAUNCHLINT_DRIVER_TRIAGE_H

#include "launchlint/Driver/Project.h"
#include "launchlint/Report/NoLint.h"
#include "launchlint/Report/Report.h"

namespace launchlint {

/// Sets aside what the user has silenced, and tells where that went wrong.
/// Every door does so, in the order of these members.
class Triage {
public:
  Triage(Project &P, Report &R, Sources &Files)
      : P(P), R(R), Files(Files), Comments(Files) {}

  void applyNoLint();
  /// \p Root, if given, is a directory that was checked whole. Then the
  /// entries, comments and assumptions under it that match nothing become
  /// notices.
  llvm::Error applyBaselines(llvm::StringRef Root = "");
  /// With no \p Root, it looks only at the assumptions of the command line.
  /// \p CacheDirectory, unless empty, keeps which files have no such comment.
  void noticeUnused(llvm::StringRef Root, llvm::StringRef CacheDirectory);
  /// Leaves one finding for each cause, chooses the fixes to apply, and hides
  /// the unlikely warnings.
  void finish();

  /// All of those, for a door that checks one file.
  llvm::Error run();

private:
  void addStatementLines();
  void noticeIfUnused(const Assumption &A);

  Project &P;
  Report &R;
  Sources &Files;
  NoLintComments Comments;
  std::set<std::string> Noticed; ///< The keys of assumptions.
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_TRIAGE_H
