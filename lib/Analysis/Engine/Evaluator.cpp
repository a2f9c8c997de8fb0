//===- Evaluator.cpp - The recursion into code ----------------------------===//

#include "Evaluator.h"
#include "AST/Classes.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

Value Evaluator::test(const Expr *Ex) {
  Value V = valueOf(Ex);
  return Values.number(Values.truth(V), BoolType, V.Trail);
}

Value Evaluator::objectOf(const Expr *Base, bool IsArrow) {
  if (!Base || !IsArrow)
    return Base ? placeOf(Base) : Stack.thisPointer();
  // Clang leaves the operator out if the member does not resolve.
  Invocation Arrow;
  Arrow.Callee = arrowOf(Base->getType());
  if (!Arrow.Callee || !Libraries.classFor(classOf(Base->getType())))
    return valueOf(Base);
  Arrow.Site = Base;
  Arrow.This = placeOf(Base);
  Arrow.ObjectType = Base->getType();
  return Mem.valueOf(call(Arrow));
}

Operand Evaluator::giveUpOn(const Expr *Ex) {
  Value Result = Values.unknown(
      Ex->isInstantiationDependent() ? Symbol::Foreign : Symbol::Lost,
      describe(Context, Ex),
      Ex->containsErrors()             ? Reason::Unresolved
      : Ex->isInstantiationDependent() ? Reason::UninstantiatedTemplate
                                       : Reason::UnsupportedExpression);
  if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr>(Ex))
    return {Result};
  Flow.mayThrow();
  for (const Stmt *Child : Ex->children()) {
    const auto *Part = dyn_cast_or_null<Expr>(Child);
    if (!Part)
      continue;
    Operand O = evaluate(Part);
    Value V = Mem.valueOf(O);
    Tests.add(Result->Source->Meaning.Family, V);
    // The result may be a part of the operand, as in `object.*member`.
    if (O.IsPlace && Ex->isGLValue() && !Ex->isTypeDependent()) {
      Mem.Shared.escape(O.V, Keeper::UnseenCode);
      Mem.invalidate(O.V, Result->Source->Meaning.Source,
                     Reason::SetByUnsupportedExpression);
      continue;
    }
    if (O.IsPlace && !isa<CastExpr>(Ex) && !Part->getType().isNull() &&
        !Part->getType().isConstQualified())
      Mem.doubt(O.V, Symbol::Foreign, Reason::SetByUnresolvedCode);
    else
      Mem.invalidateReachable(V,
                              Ex->containsErrors()
                                  ? Symbol::Foreign
                                  : Result->Source->Meaning.Source,
                              Reason::SetByUnresolvedCode);
  }
  return {Result, Ex->isGLValue() && !Ex->isTypeDependent()};
}

/// Whether \p Ex is a name in capitals that nothing in sight declares.
static bool mayBeMissingMacro(const Expr *Ex, const ASTContext &Context) {
  Ex = asWritten(Ex);
  bool IsDropped = isa<RecoveryExpr>(Ex) && Ex->children().empty() &&
                   Ex->getBeginLoc() == Ex->getEndLoc();
  return (IsDropped || isUndeclared(Ex)) &&
         namesMacro(tokenAt(Ex->getEndLoc(), Context));
}

void Evaluator::expectArguments(ArrayRef<const Expr *> Arguments,
                                unsigned Parameters) {
  Arguments = Arguments.take_until(IsaPred<CXXDefaultArgExpr>);
  if (Arguments.size() >= Parameters)
    return;
  Arguments = Arguments.drop_until(
      [&](const Expr *Ex) { return mayBeMissingMacro(Ex, Context); });
  for (const Expr *Argument : Arguments.drop_front(!Arguments.empty()))
    if (const Expr *Written = asWritten(Argument);
        arithmeticOf(Written->getType(), Context))
      Shifted.insert(Written);
}

void Evaluator::expectArguments(ArrayRef<const Expr *> Arguments,
                                const FunctionDecl *Callee) {
  // A shifted argument is passed as a value, which a reference cannot write.
  if (Callee && none_of(Callee->parameters(), [](const ParmVarDecl *P) {
        return P->getType()->isReferenceType();
      }))
    expectArguments(Arguments, Callee->getNumParams());
}

} // namespace launchlint
