//===- OpenBranches.h - What another build may run in a block ---*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_OPENBRANCHES_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_OPENBRANCHES_H

#include "Domain/Value.h"
#include "launchlint/Frontend/ParsedUnit.h"

namespace launchlint {

class Engine;

/// Makes the state stand for every branch of the open conditionals in a block,
/// though only one branch of each was parsed.
class OpenBranches {
public:
  OpenBranches(Engine &E, const clang::CompoundStmt *Block);

  /// Call this before each statement, and with null at the end of the block.
  void advanceTo(const clang::Stmt *Next);

private:
  void begin(const OpenConditional &C);
  void end(const OpenConditional &C);
  void forget(const Mentions::Store &Store, clang::SourceLocation Where);

  Engine &E;
  llvm::SmallVector<const OpenConditional *, 0> Ahead, Begun;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_OPENBRANCHES_H
