//===- Statements.h - Executes statements -----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_STATEMENTS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_STATEMENTS_H

#include "Component.h"

namespace launchlint {

/// Executes statements in the current state.
class StmtExecutor : Component {
public:
  using Component::Component;

  void execute(const clang::Stmt *S);
  /// Returns the value that \p S has as a statement expression.
  Operand executeCompound(const clang::CompoundStmt *S);

  /// The current statement, if it is an expression whose value is not used.
  const clang::Expr *Discarded = nullptr;

private:
  Operand executeExpression(const clang::Expr *Ex);
  void executeIf(const clang::IfStmt *S);
  void executeSwitch(const clang::SwitchStmt *S);
  void executeLoop(const clang::Stmt *S);

  llvm::SmallVector<const clang::Stmt *> BreakTargets, ContinueTargets;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_STATEMENTS_H
