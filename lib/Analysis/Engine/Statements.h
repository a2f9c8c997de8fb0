//===- Statements.h - Executes statements -----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_STATEMENTS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_STATEMENTS_H

#include "ControlFlow.h"

namespace launchlint {

/// Executes statements in the current state.
class StmtExecutor : Component {
public:
  using Component::Component;

  void execute(const clang::Stmt *S);
  /// Returns the value that \p S has as a statement expression.
  Operand executeCompound(const clang::CompoundStmt *S);

  /// A `break` or a `continue`.
  void leaveLoop(Jump::Kind How);
  /// Whether the current call is in a statement that \p How would leave.
  bool canLeave(Jump::Kind How) const;

  /// The current statement, if it is an expression whose value is not used.
  const clang::Expr *Discarded = nullptr;

private:
  Operand executeExpression(const clang::Expr *Ex);
  void executeIf(const clang::IfStmt *S);
  void executeSwitch(const clang::SwitchStmt *S);
  void executeReturn(const clang::ReturnStmt *S);
  void executeLoop(const clang::Stmt *S);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_STATEMENTS_H
