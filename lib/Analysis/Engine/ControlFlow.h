//===- ControlFlow.h - Splits and merges the state --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_CONTROLFLOW_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_CONTROLFLOW_H

#include "Component.h"

namespace launchlint {

/// Runs that have left the normal flow and wait for their target.
struct Jump {
  enum Kind { Return, Break, Continue, Goto, Throw };

  Kind What;
  const void *Target; ///< A frame, a statement, or null for Throw.
  State From;
  Value Result;
  clang::QualType Thrown;
};

/// Splits the state at a branch or a jump, and merges it where the runs meet.
class ControlFlow : Component {
public:
  using Component::Component;

  /// Goes on with only the runs in which \p Test holds. The others end.
  void require(const Term *Test);
  /// Runs \p Then where \p Test holds and \p Else elsewhere, and merges them.
  Operand branch(Value Test, llvm::function_ref<Operand()> Then,
                 llvm::function_ref<Operand()> Else);
  void jump(Jump::Kind What, const void *Target, Value Result = {});
  /// Merges in the jumps to \p Target. Returns their result, or \p Result for
  /// the runs that were here already.
  Value land(Jump::Kind What, const void *Target, Value Result = {});
  /// Goes on only if an opaque test of \p Tested passes.
  void requireOpaque(llvm::ArrayRef<Value> Tested, const llvm::Twine &Name,
                     bool Deep);

  std::vector<Jump> Jumps;
  /// The conditions of the branches around the current statement.
  llvm::SmallVector<Value> Deciding;
  /// Counts the places where runs ended. While it stands still, merged paths
  /// add up to the path that they split from.
  unsigned Endings = 0;
  unsigned TryDepth = 0;
  /// Counts the calls of unseen code that may throw.
  unsigned Throwers = 0;
  /// While this is not 0, code is run only to find what it changes.
  unsigned DryRuns = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_CONTROLFLOW_H
