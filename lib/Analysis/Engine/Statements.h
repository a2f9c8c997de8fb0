//===- Statements.h - Executes statements -----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_STATEMENTS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_STATEMENTS_H

#include "Destructors.h"
#include "Exceptions.h"
#include "Globals.h"
#include "Initializer.h"
#include "UnparsedCode.h"
#include "Variables.h"

namespace launchlint {

struct StmtExecutorNeeds {
  GlobalVariables &Globals;
  Exceptions &Throws;
  Destructors &Dtors;
  Variables &Vars;
  UnparsedCode &Unparsed;
  Initializer &Inits;
};

/// Executes statements in the current state.
class StmtExecutor : Component<Evaluator, StmtExecutorNeeds> {
public:
  using Component::Component;

  void execute(const clang::Stmt *S);
  /// Returns the value that \p S has as a statement expression.
  Operand executeCompound(const clang::CompoundStmt *S);

  /// See Evaluator.
  void executeBody(const clang::FunctionDecl *F);

private:
  Operand executeExpression(const clang::Expr *Ex);
  void executeIf(const clang::IfStmt *S);
  void executeSwitch(const clang::SwitchStmt *S);
  void executeReturn(const clang::ReturnStmt *S);
  void executeLoop(const clang::Stmt *S);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_STATEMENTS_H
