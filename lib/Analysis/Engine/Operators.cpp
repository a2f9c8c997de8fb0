//===- Operators.cpp - Arithmetic, comparison and assignment --------------===//

#include "Calls/ModelCalls.h"
#include "Expressions.h"

using namespace clang;

namespace launchlint {

static bool isAddress(const Expr *E) {
  return E->getType()->isPointerType() || E->getType()->isNullPtrType();
}

/// The place that \p Ex names as it is written to. A model may give a number
/// for what the library returns by reference, as in `get<0>(shape) = n`.
static Value targetOf(Evaluator &E, const Expr *Ex) {
  Operand Target = E.evaluate(Ex);
  std::optional<CallSyntax> Call =
      !Target.IsPlace && Target.V->is(Datum::Number)
          ? asCall(Ex->IgnoreParens(), E.Context)
          : std::nullopt;
  if (Call) {
    std::optional<MemberSyntax> Member =
        asUnresolvedMember(asWritten(Call->Callee), E.Context);
    const Expr *Whole = Member                    ? Member->Base
                        : Call->Arguments.empty() ? nullptr
                                                  : Call->Arguments.front();
    if (Whole && !asCall(asWritten(Whole), E.Context))
      E.Mem.invalidate(E.objectOf(Whole, Member && Member->IsArrow),
                       Symbol::Foreign, {Reason::SetThroughCall, Call->Name});
  }
  return E.Mem.placeOf(Target);
}

Value ExprEvaluator::evaluateComparison(const BinaryOperator *Ex, Value A,
                                        Value B) {
  if (isAddress(Ex->getLHS()) || isAddress(Ex->getRHS())) {
    if (!Ex->isEqualityOp())
      return Values.lost(describe(Context, Ex), Reason::PointerOrder);
    const Term *Same = Ops.samePointer(A, B);
    return Values.number(Ex->getOpcode() == BO_EQ ? Same : Terms.negate(Same),
                         BoolType);
  }
  Ops.balance(A, B);
  Value Result = Ops.arithmetic(Ex->getOpcode(), A, B);
  E.Tests.noteComparison(A, B);
  if (Ex->isRelationalOp()) {
    Record.comparison(Ex->getOperatorLoc(), Result->Scalar, A->Scalar,
                      B->Scalar);
    Record.comparison(Ex->getOperatorLoc(), Result->Scalar, B->Scalar,
                      A->Scalar);
  }
  return Result;
}

Operand ExprEvaluator::evaluateBinary(const BinaryOperator *Ex) {
  const Expr *Left = Ex->getLHS(), *Right = Ex->getRHS();
  BinaryOperatorKind Opcode = Ex->getOpcode();
  if (Ex->isLogicalOp()) {
    Value First = E.test(Left), Second;
    auto Rest = [&] { return Operand{Second = E.test(Right)}; };
    auto Settled = [&] {
      return Operand{Values.integer(Opcode == BO_LOr, BoolType)};
    };
    Value V = (Opcode == BO_LAnd ? Flow.branch(First, Rest, Settled)
                                 : Flow.branch(First, Settled, Rest))
                  .V;
    return {{V.Data, Values.computed(First.Trail, Second.Trail)}};
  }
  if (Opcode == BO_Comma) {
    evaluate(Left);
    return evaluate(Right);
  }
  if (Ex->isPtrMemOp() || Opcode == BO_Cmp)
    return E.giveUpOn(Ex);

  auto Combine = [&](Value A, Value B) -> Value {
    if (!isAddress(Left) && !isAddress(Right)) {
      if ((Opcode == BO_Div || Opcode == BO_Rem) && A->is(Datum::Number) &&
          B->is(Datum::Number) && !A->Type.Real && !B->Type.Real)
        Flow.trapUnless(Terms.truth(B->Scalar));
      RecordWork.noteArithmetic(Ex, Opcode, A, B);
      return Ops.arithmetic(Opcode, A, B);
    }
    if (isAddress(Left) && isAddress(Right)) {
      Value Distance = Values.unknown(Symbol::Foreign, describe(Context, Ex),
                                      Reason::PointerDistance);
      Distance->Source->Meaning.MeasuresData =
          asCallersData(A) && asCallersData(B);
      return Distance;
    }
    if (isAddress(Right))
      std::swap(A, B);
    return Ops.offset(
        A, Opcode == BO_Sub
               ? Ops.arithmetic(BO_Sub, Values.integer(0, LongType), B)
               : B);
  };
  if (!Ex->isAssignmentOp()) {
    Value A = E.valueOf(Left), B = E.valueOf(Right);
    // Without types, `>>` may be reading from a stream.
    if (Opcode == BO_Shr && Left->isTypeDependent() && Right->isLValue())
      return E.giveUpOn(Ex);
    // Clang looks for no overload when an operand has no type.
    if (Ex->isTypeDependent()) {
      Invocation Call;
      Call.Site = Ex;
      Call.Arguments = {{A}, {B}};
      Call.Written = {Left, Right};
      if (std::optional<Operand> Result = ModelHeaders.call(Call))
        return *Result;
    }
    return {Ex->isComparisonOp() ? evaluateComparison(Ex, A, B)
                                 : Combine(A, B)};
  }

  Value V = E.valueOf(Right);
  Value Place = targetOf(E, Left);
  if (Ex->isCompoundAssignmentOp()) {
    Opcode = BinaryOperator::getOpForCompoundAssignment(Opcode);
    V = Combine(Ops.as(Mem.load(Place), Left->getType()), V);
  } else if (isGlobalClass(Left->getType(), "dim3")) {
    V = Ops.makeDim3(V);
  }
  // A field that is not declared in sight may be narrower, or a float.
  if (V->is(Datum::Number) &&
      asUnresolvedMember(Left->IgnoreParens(), Context) &&
      Left->containsErrors())
    V = Values.guessed(V);
  Stack.assign(Place, Ops.as(V, Left->getType()), Ex->getExprLoc());
  return {Place, true};
}

Operand ExprEvaluator::evaluateUnary(const UnaryOperator *Ex) {
  const Expr *Sub = Ex->getSubExpr();
  if (Ex->isIncrementDecrementOp()) {
    Value Place = targetOf(E, Sub);
    Value Old = Ops.as(Mem.load(Place), Sub->getType());
    Value New =
        isAddress(Sub)
            ? Ops.offset(Old, Values.integer(Ex->isIncrementOp() ? 1 : -1))
            : Ops.arithmetic(Ex->isIncrementOp() ? BO_Add : BO_Sub, Old,
                             Values.integer(1));
    Stack.assign(Place, Ops.as(New, Sub->getType()), Ex->getExprLoc());
    return Ex->isPrefix() ? Operand{Place, true} : Operand{Old};
  }
  switch (Ex->getOpcode()) {
  case UO_AddrOf: {
    Value Address =
        Sub->getType()->isFunctionType() ? E.valueOf(Sub) : E.placeOf(Sub);
    if (isa<CallExpr>(Sub->IgnoreParens()))
      Mem.Shared.noteBorrowed(Address);
    return {Address};
  }
  case UO_Deref:
    return {E.valueOf(Sub), !Ex->getType()->isFunctionType()};
  case UO_Plus:
    return {E.valueOf(Sub)};
  case UO_Minus:
    return {Ops.arithmetic(BO_Sub, Values.integer(0), E.valueOf(Sub))};
  case UO_Not:
    return {Ops.arithmetic(BO_Sub, Values.integer(-1), E.valueOf(Sub))};
  case UO_LNot: {
    Value V = E.test(Sub);
    return {Values.number(Terms.negate(V->Scalar), BoolType, V.Trail)};
  }
  default:
    return E.giveUpOn(Ex);
  }
}

} // namespace launchlint
