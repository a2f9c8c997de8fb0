//===- Checkpoint.h - A parse that waits after the includes -----*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_CHECKPOINT_H
#define LAUNCHLINT_FRONTEND_CHECKPOINT_H

#include "launchlint/Frontend/Parse.h"

namespace launchlint {

/// A parse that has read the headers at the top of its file. They are most of
/// the work, and the same after an edit below them, or for a sibling file that
/// begins with the same lines. Clang cannot go back, so each use takes a copy
/// of the process.
class Checkpoint {
public:
  /// Whether the file of \p Other begins as this one does, and nothing that was
  /// read has changed. All else in \p Other but its buffers must be the same.
  virtual bool serves(const ParseOptions &Other) = 0;

  /// Does what `parse` would for the options that `serves` last accepted.
  virtual llvm::Expected<ParseSummary> finish(UnitUser Use) = 0;

protected:
  ~Checkpoint() = default;
};

/// The lines at the top of \p Text that a checkpoint covers. Empty if they
/// include nothing.
llvm::StringRef headOf(llvm::StringRef Text);

/// Calls \p Hold with a checkpoint that serves \p Options, if there can be one.
/// What keeps it from that is left for `parse` to report.
void parseToCheckpoint(const ParseOptions &Options,
                       llvm::function_ref<void(Checkpoint &)> Hold);

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_CHECKPOINT_H
