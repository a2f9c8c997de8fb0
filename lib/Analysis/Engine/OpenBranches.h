//===- OpenBranches.h - What another build may run in a block ---*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_OPENBRANCHES_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_OPENBRANCHES_H

#include "UnparsedCode.h"
#include "Variables.h"

namespace launchlint {

struct OpenBranchesNeeds {
  Variables &Vars;
  UnparsedCode &Unparsed;
};

/// Makes the state stand for every branch of the open conditionals in a block,
/// though only one branch of each was parsed.
class OpenBranches : Component<WalkState, OpenBranchesNeeds> {
public:
  OpenBranches(WalkState &E, const OpenBranchesNeeds &Parts,
               const clang::CompoundStmt *Block)
      : Component(E, Parts), Ahead(Unit.openConditionalsIn(Block)) {}

  /// Call this before each statement, and with null at the end of the block.
  void advanceTo(const clang::Stmt *Next);

private:
  void begin(const OpenConditional &C);
  void end(const OpenConditional &C);
  void forget(const Mentions::Store &Store, clang::SourceLocation Where);

  llvm::SmallVector<const OpenConditional *, 0> Ahead, Begun;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_OPENBRANCHES_H
