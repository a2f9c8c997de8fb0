//===- Casts.cpp - Conversions, written or implied ------------------------===//

#include "Evaluator.h"

using namespace clang;

namespace launchlint {

Value Evaluator::toBase(Value Pointer, const CastExpr *E) {
  if (Pointer->is(Datum::Zero))
    return Pointer;
  for (const CXXBaseSpecifier *Base : E->path())
    Pointer = Values.select(
        Pointer, Base->getType()->getAsCXXRecordDecl()->getCanonicalDecl());
  return Pointer;
}

Operand Evaluator::evaluateCast(const CastExpr *E) {
  const Expr *Sub = E->getSubExpr();
  bool IsPointer = E->getType()->isPointerType();
  switch (E->getCastKind()) {
  case CK_LValueToRValue:
    // A loop that tests a volatile waits for someone else to write it.
    if (InLoopCondition && Sub->getType().isVolatileQualified()) {
      Value Place = placeOf(Sub);
      Mem.forget(Place, Symbol::Foreign, "is volatile");
      return {as(Mem.load(Place), E->getType())};
    }
    [[fallthrough]];
  case CK_IntegralCast:
  case CK_IntegralToFloating:
  case CK_FloatingToIntegral:
  case CK_FloatingCast:
  case CK_IntegralToBoolean:
  case CK_FloatingToBoolean:
    return {as(valueOf(Sub), E->getType())};
  case CK_PointerToBoolean:
    return {test(Sub)};
  case CK_PointerToIntegral:
    valueOf(Sub);
    return {as(Values.unknown(Symbol::Foreign, describe(E), "is an address"),
               E->getType())};
  case CK_NullToPointer:
    return {Values.zero()};
  case CK_ArrayToPointerDecay:
    return {Values.select(placeOf(Sub), Values.index(0))};
  case CK_FunctionToPointerDecay:
  case CK_BuiltinFnToFnPtr:
    return {valueOf(Sub)};
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
    return {toBase(IsPointer ? valueOf(Sub) : placeOf(Sub), E), !IsPointer};
  case CK_BaseToDerived: {
    Value P = Values.resolve(IsPointer ? valueOf(Sub) : placeOf(Sub));
    if (P->path().size() < E->path_size() ||
        !all_of(P->path().take_back(E->path_size()),
                llvm::IsaPred<const Decl *>))
      return {P, !IsPointer};
    return {Values.pointer(P->Target, P->path().drop_back(E->path_size())),
            !IsPointer};
  }
  case CK_NoOp:
  case CK_ToVoid:
  case CK_ConstructorConversion:
  case CK_UserDefinedConversion:
  case CK_AddressSpaceConversion:
    return evaluate(Sub);
  case CK_BitCast:
  case CK_LValueBitCast: {
    Value P = IsPointer ? valueOf(Sub) : placeOf(Sub);
    // What is written as one type cannot be read back as another.
    QualType From =
        IsPointer ? Sub->getType()->getPointeeType() : Sub->getType();
    QualType To = IsPointer ? E->getType()->getPointeeType() : E->getType();
    if (From.isNull() || !P->is(Datum::Pointer) || From->isVoidType() ||
        To->isVoidType() || (From->isPointerType() && To->isPointerType()))
      return {P, !IsPointer};
    if (!To.isConstQualified())
      Mem.forget(P, Symbol::Foreign, "is written as another type");
    return {
        Values.unknown(Symbol::Foreign, describe(E), "is read as another type"),
        !IsPointer};
  }
  case CK_Dependent:
    if (isGlobalClass(E->getType(), "dim3"))
      return {makeDim3(valueOf(Sub))};
    if (arithmeticOf(E->getType(), Context) || IsPointer)
      return {as(valueOf(Sub), E->getType())};
    return giveUpOn(E);
  default:
    return giveUpOn(E);
  }
}

} // namespace launchlint
