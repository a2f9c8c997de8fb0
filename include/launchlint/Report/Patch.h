//===- Patch.h - Edits to several files, as one change ----------*- C++ -*-===//

#ifndef LAUNCHLINT_REPORT_PATCH_H
#define LAUNCHLINT_REPORT_PATCH_H

#include "launchlint/Report/Sources.h"
#include "launchlint/Rules/Finding.h"
#include "llvm/Support/Chrono.h"

namespace launchlint {

/// The edits of some fixes. It can be built in steps, each of which edits the
/// texts that the earlier ones leave.
class Patch {
public:
  /// \p Files has the texts before the first step.
  explicit Patch(Sources &Files);
  ~Patch();

  /// Adds all of \p Edits to this step, or returns false if one of them
  /// overlaps another edit of it. An edit that is there already is made once.
  bool add(llvm::ArrayRef<Replacement> Edits);
  void nextStep();

  /// The text of each edited file after the steps that are complete.
  std::map<std::string, std::string> texts() const;

  /// Prints those steps as `git apply` takes them, with paths from \p Root.
  void print(llvm::StringRef Root, llvm::raw_ostream &OS) const;
  /// Writes all the files or none. It refuses a file that changed after
  /// \p Start, when the analysis began.
  llvm::Error write(llvm::sys::TimePoint<> Start) const;

private:
  struct Impl;
  std::unique_ptr<Impl> Self;
};

/// \p Each alone, as Patch::print gives it.
std::string diffOf(const Fix &Each, Sources &Files, llvm::StringRef Root);

} // namespace launchlint

#endif // LAUNCHLINT_REPORT_PATCH_H
