//===- DetachedFrame.h - Runs code apart from the current call --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_DETACHEDFRAME_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_DETACHEDFRAME_H

#include "Evaluator.h"
#include "llvm/Support/SaveAndRestore.h"

namespace launchlint {

/// While this lives, code is run as if at some other time: on no path, with no
/// local in sight, and with no launch recorded.
class DetachedFrame {
public:
  /// With \p KeepState the code runs on the current path, and its effects last.
  DetachedFrame(Evaluator &E, bool IsLibrary, bool KeepState = false);
  DetachedFrame(const DetachedFrame &) = delete;
  ~DetachedFrame();

  /// Runs the statements just before \p W that give its locals their values.
  void runUpTo(const Write &W);

private:
  Evaluator &E;
  Invocation Nobody;
  Frame Own;
  llvm::SaveAndRestore<Frame *> Top;
  llvm::SaveAndRestore<bool> IsDetached;
  llvm::SaveAndRestore<unsigned> DryRuns, TryDepth;
  llvm::SaveAndRestore<llvm::SmallVector<Value>> EnclosingTests;
  llvm::SaveAndRestore<const Term *> TurnTest;
  std::optional<State> Before;
  unsigned Endings;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_DETACHEDFRAME_H
