//===- Expressions.h - Evaluates expressions --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXPRESSIONS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXPRESSIONS_H

#include "AST/Syntax.h"
#include "Component.h"
#include <map>

namespace launchlint {

/// Evaluates expressions in the current state.
class ExprEvaluator : Component {
public:
  using Component::Component;

  Operand evaluate(const clang::Expr *Ex);
  /// The value of \p Ex, as a number if its type is arithmetic.
  Value valueOf(const clang::Expr *Ex) {
    return Ops.as(Mem.valueOf(evaluate(Ex)), Ex->getType());
  }
  Value placeOf(const clang::Expr *Ex) { return Mem.placeOf(evaluate(Ex)); }
  Value test(const clang::Expr *Ex);
  Value evaluateConstant(const clang::Expr *Ex);
  Operand giveUpOn(const clang::Expr *Ex);
  /// Says that \p Arguments are about to be evaluated for so many parameters. A
  /// missing macro among them may stand for several, and move those after it.
  void expectArguments(llvm::ArrayRef<const clang::Expr *> Arguments,
                       unsigned Parameters);
  /// The same for the parameters of \p Callee, which may be null.
  void expectArguments(llvm::ArrayRef<const clang::Expr *> Arguments,
                       const clang::FunctionDecl *Callee);

  bool InLoopCondition = false;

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
  /// The expected arguments that may belong to later parameters.
  llvm::SmallPtrSet<const clang::Expr *, 4> Shifted;
  llvm::DenseMap<const clang::Expr *, std::pair<Value, MacroSyntax>> Literals;
  /// The value of each undeclared constant and the place of each such variable,
  /// by its spelling and by what it is a member of.
  std::map<std::pair<std::string, const void *>, Value> UnresolvedNames;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXPRESSIONS_H
