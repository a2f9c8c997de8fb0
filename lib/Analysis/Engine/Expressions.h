//===- Expressions.h - Evaluates expressions --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXPRESSIONS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXPRESSIONS_H

#include "Calls/CallResolver.h"
#include "Calls/ModelCalls.h"
#include "Destructors.h"
#include "Exceptions.h"
#include "Globals.h"
#include "Initializer.h"
#include "Models/ModelContext.h"
#include "Recording/Recorder.h"
#include "Recording/WorkRecorder.h"
#include "Statements.h"
#include "Variables.h"
#include <map>

namespace launchlint {

struct ExprEvaluatorNeeds {
  WorkRecorder &RecordWork;
  Recorder &Record;
  GlobalVariables &Globals;
  Exceptions &Throws;
  Destructors &Dtors;
  Variables &Vars;
  ModelContext &Models;
  ModelCalls &ModelHeaders;
  Initializer &Inits;
  StmtExecutor &Stmts;
  CallResolver &Calls;
};

/// Evaluates expressions in the current state.
class ExprEvaluator : Component<Evaluator, ExprEvaluatorNeeds> {
public:
  using Component::Component;

  Operand evaluate(const clang::Expr *Ex);

private:
  Operand evaluateOther(const clang::Expr *Ex);
  Operand evaluateReference(const clang::DeclRefExpr *Ex);
  Operand evaluateMember(const clang::MemberExpr *Ex);
  Operand evaluateSubscript(const clang::ArraySubscriptExpr *Ex);
  Operand evaluateConditional(const clang::AbstractConditionalOperator *Ex);
  Operand evaluateLiteral(const clang::Expr *Ex);
  Operand evaluateCast(const clang::CastExpr *Ex);
  Operand convert(const clang::CastExpr *Ex);
  Value toBase(Value Pointer, const clang::CastExpr *Ex);
  Operand evaluateUnary(const clang::UnaryOperator *Ex);
  Operand evaluateBinary(const clang::BinaryOperator *Ex);
  Value evaluateComparison(const clang::BinaryOperator *Ex, Value A, Value B);

  Operand evaluateUndeclared(const clang::Expr *Ex, llvm::StringRef Name);
  Operand evaluateShifted(const clang::Expr *Ex);
  Operand evaluateUnresolved(const clang::Expr *Ex);
  bool mayBeBuiltIn(const clang::CXXOperatorCallExpr *Ex) const;
  Operand evaluateUnresolvedOperator(const clang::CXXOperatorCallExpr *Ex);
  Operand member(Value Place, llvm::StringRef Name, bool OfDeviceProperties);

  llvm::DenseMap<const clang::OpaqueValueExpr *, Operand> Bound;
  llvm::DenseMap<const clang::Expr *, std::pair<Value, MacroSyntax>> Literals;
  /// The value of each undeclared constant and the place of each such variable,
  /// by its spelling and by what it is a member of.
  std::map<std::pair<std::string, const void *>, Value> UnresolvedNames;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXPRESSIONS_H
