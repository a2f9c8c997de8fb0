//===- Casts.cpp - Conversions, written or implied ------------------------===//

#include "Expressions.h"

using namespace clang;

namespace launchlint {

Value ExprEvaluator::toBase(Value Pointer, const CastExpr *Ex) {
  if (Pointer->is(Datum::Zero))
    return Pointer;
  for (const CXXBaseSpecifier *Base : Ex->path())
    Pointer = Values.selectBase(Pointer, Base->getType()->getAsCXXRecordDecl(),
                                Base->isVirtual());
  return Pointer;
}

static bool isSupposed(QualType T) {
  for (const auto *Alias = T->getAs<TypedefType>(); Alias;
       Alias = Alias->desugar()->getAs<TypedefType>())
    if (Alias->getDecl()->getName().starts_with(SupposedTypePrefix))
      return true;
  return false;
}

/// Whether \p Ex makes a pointer or a reference to const one that can be
/// written through.
static bool castsConstAway(const CastExpr *Ex) {
  if (!isa<ExplicitCastExpr>(Ex))
    return false;
  QualType From = Ex->getSubExpr()->getType(), To = Ex->getType();
  if (!Ex->isGLValue()) {
    From = From->getPointeeType();
    To = To->getPointeeType();
  }
  return !To.isNull() && !To.isConstQualified() && !To->isVoidType() &&
         (Ex->getSubExpr()->isTypeDependent() ||
          (!From.isNull() && From.isConstQualified()));
}

Operand ExprEvaluator::evaluateCast(const CastExpr *Ex) {
  Operand Result = convert(Ex);
  if (castsConstAway(Ex))
    Mem.Shared.noteConstIsCastAway(Result.V);
  return Result;
}

Operand ExprEvaluator::convert(const CastExpr *Ex) {
  const Expr *Sub = Ex->getSubExpr();
  bool IsPointer = Ex->getType()->isPointerType();
  switch (Ex->getCastKind()) {
  case CK_LValueToRValue:
    // A loop that tests a volatile waits for someone else to write it.
    if (E.InLoopCondition && Sub->getType().isVolatileQualified()) {
      Value Place = E.placeOf(Sub);
      Mem.invalidate(Place, Symbol::Foreign, Reason::Volatile);
      return {Ops.as(Mem.load(Place), Ex->getType())};
    }
    [[fallthrough]];
  case CK_IntegralCast:
  case CK_IntegralToFloating:
  case CK_FloatingToIntegral:
  case CK_FloatingCast:
  case CK_IntegralToBoolean:
  case CK_FloatingToBoolean: {
    Value V = Ops.as(E.valueOf(Sub), Ex->getType());
    return {isSupposed(Ex->getType()) ? Values.guessed(V) : V};
  }
  case CK_PointerToBoolean:
  case CK_MemberPointerToBoolean:
    return {E.test(Sub)};
  case CK_PointerToIntegral:
    Mem.Shared.escape(E.valueOf(Sub), Keeper::UnseenCode);
    return {Ops.as(
        Values.unknown(Symbol::Foreign, describe(Context, Ex), Reason::Address),
        Ex->getType())};
  case CK_NullToPointer:
  case CK_NullToMemberPointer:
    return {Values.zero()};
  case CK_ArrayToPointerDecay:
    return {Values.select(E.placeOf(Sub), Values.index(0))};
  case CK_FunctionToPointerDecay:
  case CK_BuiltinFnToFnPtr:
    return {E.valueOf(Sub)};
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
    return {toBase(E.objectOf(Sub, IsPointer), Ex), !IsPointer};
  case CK_BaseToDerived: {
    Value P = Values.resolve(E.objectOf(Sub, IsPointer));
    if (P->path().size() < Ex->path_size() ||
        !all_of(P->path().take_back(Ex->path_size()),
                llvm::IsaPred<const Decl *>))
      return {P, !IsPointer};
    return {Values.pointer(P->Target, P->path().drop_back(Ex->path_size())),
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
    Value P = E.objectOf(Sub, IsPointer);
    // What is written as one type cannot be read back as another.
    QualType From =
        IsPointer ? Sub->getType()->getPointeeType() : Sub->getType();
    QualType To = IsPointer ? Ex->getType()->getPointeeType() : Ex->getType();
    if (From.isNull() || !P->is(Datum::Pointer) || From->isVoidType() ||
        To->isVoidType() || (From->isPointerType() && To->isPointerType()) ||
        (isUnknownClass(From, Unit) && isUnknownClass(To, Unit)))
      return {P, !IsPointer};
    // Bytes are mostly for input and output. Otherwise code in sight decides
    // what an object of its own holds.
    Symbol::Kind Source =
        To->isCharType() || P->Target->IsExposed || P->Target->IsOpaque
            ? Symbol::Foreign
            : Symbol::Lost;
    Value Recast = inheriting(Values.unknown(Source, describe(Context, Ex),
                                             Reason::ReadAsAnotherType),
                              Mem.load(P));
    if (!To.isConstQualified()) {
      Mem.Shared.escape(P, Keeper::UnseenCode);
      Mem.invalidate(P, Source, Reason::WrittenAsAnotherType);
    }
    return {Recast, !IsPointer};
  }
  case CK_Dynamic: {
    // The result is one more way to the object, which is not kept track of.
    Value P = E.objectOf(Sub, IsPointer);
    bool IsUnknown = P->is(Datum::Unknown);
    Mem.Shared.escape(P, Keeper::UnseenCode);
    if (!IsPointer)
      Flow.mayThrow();
    return {
        inheriting(Values.unknown(IsUnknown ? Symbol::Foreign : Symbol::Lost,
                                  describe(Context, Ex), Reason::DynamicCast),
                   IsUnknown ? P : Mem.load(P)),
        !IsPointer};
  }
  case CK_Dependent:
    if (isGlobalClass(Ex->getType(), "dim3"))
      return {Ops.makeDim3(E.valueOf(Sub))};
    if (arithmeticOf(Ex->getType(), Context) || IsPointer)
      return {Ops.as(E.valueOf(Sub), Ex->getType())};
    // A type that is not known is supposed to hold an integer as it is.
    if (Sub->getType()->isIntegerType())
      return {Values.guessed(E.valueOf(Sub))};
    return E.giveUpOn(Ex);
  default:
    return E.giveUpOn(Ex);
  }
}

} // namespace launchlint
