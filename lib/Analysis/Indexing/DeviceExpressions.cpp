//===- DeviceExpressions.cpp - Expressions in a kernel --------------------===//

#include "DeviceEvaluator.h"
#include "Domain/Operations.h"
#include "launchlint/Device/Occupancy.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

using V = DeviceValue;

DeviceValue DeviceEvaluator::evaluate(const Expr *E) {
  bool IsPlace = false;
  DeviceValue Result = locate(E, IsPlace);
  return IsPlace ? Mem.load(Result, E->getBeginLoc()) : Result;
}

DeviceValue DeviceEvaluator::placeOf(const Expr *E) {
  bool IsPlace = false;
  DeviceValue Result = locate(E, IsPlace);
  // A pointer that is a temporary must not be taken for what it points to.
  return IsPlace || Result.What < V::Variable ? Result : V();
}

const Term *DeviceEvaluator::test(const Expr *E) {
  return Terms.truth(Mem.toInteger(evaluate(E)));
}

DeviceValue DeviceEvaluator::constant(const Expr *E) {
  Expr::EvalResult Result;
  if (E->isInstantiationDependent() || E->containsErrors() ||
      !E->getType()->isIntegralOrEnumerationType() ||
      !E->EvaluateAsInt(Result, Context) || !Code.isReliable(E))
    return {};
  const APSInt &Value = Result.Val.getInt();
  if (Value.getBitWidth() > 64)
    return {};
  return V::integer(Terms.constant(Value.isSigned() ? Int(Value.getSExtValue())
                                                    : Value.getZExtValue()),
                    {uint8_t(Value.getBitWidth()), Value.isSigned()});
}

/// Gives up on the variables that \p S may write.
DeviceValue DeviceEvaluator::unknown(const Stmt *S) {
  forEachNode(S, [&](const Stmt *Node) {
    const auto *Named = namedBy<VarDecl>(Node);
    if (nameOf(Named) == "gridDim")
      Collector.mayStride();
    if (Named && !Named->getType().isConstQualified() &&
        State.Variables.count(Named))
      State.assign(Named, {});
  });
  return {};
}

DeviceValue DeviceEvaluator::reference(const DeclRefExpr *E, bool &IsPlace) {
  if (const auto *P = dyn_cast<NonTypeTemplateParmDecl>(E->getDecl())) {
    const TemplateArgument *Given =
        templateArgument(P->getDepth(), P->getIndex());
    std::optional<int64_t> Value;
    if (Given && Given->getKind() == TemplateArgument::Integral)
      Value = Given->getAsIntegral().tryExtValue();
    return Value ? V::integer(Terms.constant(*Value),
                              arithmeticOf(Given->getIntegralType(), Context)
                                  .value_or(Arithmetic()))
                 : V();
  }
  const auto *Named = dyn_cast<VarDecl>(E->getDecl());
  if (!Named)
    return constant(E);
  IsPlace = true;
  if (auto It = Bound.find(Named); It != Bound.end())
    return It->second;
  if (State.Variables.count(Named))
    return {V::Variable, nullptr, Named, resolve(Named->getType())};
  if (Named->hasAttr<CUDASharedAttr>()) {
    declare(Named, nullptr);
    return Bound.lookup(Named);
  }
  if (isInSystemHeader(Named) && Named->hasAttr<CUDADeviceAttr>()) {
    if (nameOf(Named) == "warpSize")
      return V::integer(Terms.constant(WarpSize), IntType);
    if (is_contained({"threadIdx", "blockIdx", "blockDim", "gridDim"},
                     nameOf(Named)))
      return {V::Builtin, nullptr, Named};
  }
  return constant(E);
}

DeviceValue DeviceEvaluator::cast(const CastExpr *E, bool &IsPlace) {
  const auto *Written = dyn_cast<ExplicitCastExpr>(E);
  QualType To = resolve(Written ? Written->getTypeAsWritten() : E->getType());
  if (To->isReferenceType()) {
    IsPlace = true;
    DeviceValue Place = placeOf(E->getSubExpr());
    if (Place.is(V::Variable))
      return unknown(E);
    return Mem.convert(Place, Context.getPointerType(To->getPointeeType()));
  }
  if (!Written && E->isGLValue())
    return locate(E->getSubExpr(), IsPlace);
  DeviceValue Operand = evaluate(E->getSubExpr());
  if (E->getCastKind() == CK_LValueToRValue ||
      E->getCastKind() == CK_ArrayToPointerDecay)
    return Operand;
  if (Written && isChosenByTemplate(Written->getTypeAsWritten()) &&
      Operand.is(V::Integer))
    return V::integer(Mem.toInteger(Mem.convert(Operand, To)));
  return Mem.convert(Operand, To);
}

DeviceValue DeviceEvaluator::unary(UnaryOperatorKind Opcode,
                                   const Expr *Operand, bool &IsPlace) {
  auto Constant = [&](Int Value) { return V::integer(Terms.constant(Value)); };
  switch (Opcode) {
  case UO_Deref: {
    IsPlace = true;
    DeviceValue Pointer = evaluate(Operand);
    return isa<CXXThisExpr>(Operand) ? Pointer
                                     : Mem.offset(Pointer, Terms.constant(0));
  }
  case UO_AddrOf: {
    DeviceValue Place = placeOf(Operand);
    if (Place.is(V::Variable))
      State.escape(Place.Decl);
    Place.RowStart = nullptr;
    return Place.isInMemory() || Place.is(V::Data) ? Place : V{V::Private};
  }
  case UO_LNot:
    return V::integer(Terms.negate(test(Operand)));
  case UO_Minus:
    return arithmetic(BO_Sub, Constant(0), evaluate(Operand));
  case UO_Not:
    return arithmetic(BO_Sub, Constant(-1), evaluate(Operand));
  case UO_PreInc:
  case UO_PreDec:
  case UO_PostInc:
  case UO_PostDec: {
    DeviceValue Place = placeOf(Operand),
                Old = Mem.load(Place, Operand->getBeginLoc()),
                New = arithmetic(
                    BO_Add, Old,
                    Constant(UnaryOperator::isIncrementOp(Opcode) ? 1 : -1));
    Mem.store(Place, New, Operand->getBeginLoc());
    return UnaryOperator::isPrefix(Opcode) ? New : Old;
  }
  default:
    return evaluate(Operand);
  }
}

DeviceValue DeviceEvaluator::arithmetic(BinaryOperatorKind Opcode,
                                        const DeviceValue &A,
                                        const DeviceValue &B) {
  auto IsPointer = [](const DeviceValue &X) { return X.What >= V::Private; };
  if (Opcode == BO_Add && IsPointer(A) != IsPointer(B))
    return IsPointer(A) ? Mem.offset(A, Mem.toInteger(B))
                        : Mem.offset(B, Mem.toInteger(A));
  if (Opcode == BO_Sub && IsPointer(A) && B.is(V::Integer) &&
      Mem.sizeOf(A.Type))
    return Mem.offset(A, Terms.sub(Terms.constant(0), B.Scalar));
  if (!Mem.mayBeInteger(A) && !Mem.mayBeInteger(B))
    return {A.is(V::Data) || B.is(V::Data) ? V::Data : V::Lost};

  const Term *X = Mem.toInteger(A), *Y = Mem.toInteger(B);
  if (BinaryOperator::isComparisonOp(Opcode))
    return V::integer(compare(Terms, Opcode, X, Y));
  if (BinaryOperator::isShiftOp(Opcode))
    return V::integer(Terms.make(Opcode == BO_Shl ? Op::Mul : Op::FloorDiv,
                                 {X, Terms.make(Op::Pow2, Y)}));
  // The solver knows remainders far better than bits.
  if (Opcode == BO_And && Y->isConstant() && X->Bounds.Lo >= 0 &&
      Y->value() < INT32_MAX && isPowerOf2_64(Y->value() + 1))
    return V::integer(Terms.make(Op::Rem, {X, Terms.constant(Y->value() + 1)}));
  if (Opcode == BO_Mul)
    Collector.noteProduct(X, Y);
  std::optional<Op> Kind = operationOf(Opcode, /*Real=*/false);
  return Kind ? V::integer(Terms.make(*Kind, {X, Y})) : V();
}

/// `threadIdx.x - 1 < N` is false for thread 0, as the difference is unsigned.
static DeviceValue asCompared(DeviceValue Value, QualType T, TermFactory &Terms,
                              const ASTContext &Context) {
  std::optional<Arithmetic> Type = arithmeticOf(T, Context);
  if (!Type || Type->Signed || !Value.is(V::Integer) ||
      Value.Scalar->Bounds.Lo >= 0 || !Value.Scalar->has(Symbol::Turn))
    return Value;
  bool Subtracts = false;
  walk(Value.Scalar, [&](const Term *Node) {
    Subtracts |= Node->Kind == Op::Sub || Node->Bounds.Hi < 0;
    return !Subtracts;
  });
  return Subtracts ? V::integer(Terms.wrap(Value.Scalar, *Type)) : Value;
}

DeviceValue DeviceEvaluator::binary(BinaryOperatorKind Opcode, const Expr *Left,
                                    const Expr *Right, SourceLocation Where) {
  // Some kernels join their tests so, to save a branch.
  if ((Opcode == BO_And || Opcode == BO_Or) &&
      Left->isKnownToHaveBooleanValue() && Right->isKnownToHaveBooleanValue()) {
    const Term *First = test(Left), *Second = test(Right);
    return V::integer(Opcode == BO_And ? Terms.both(First, Second)
                                       : Terms.either(First, Second));
  }
  if (BinaryOperator::isLogicalOp(Opcode)) {
    const Term *First = test(Left), *Second = First;
    State.branch(
        Opcode == BO_LAnd ? First : Terms.negate(First),
        [&] { Second = test(Right); }, [] {});
    return V::integer(Opcode == BO_LAnd ? Terms.both(First, Second)
                                        : Terms.either(First, Second));
  }
  auto Compute = [&](BinaryOperatorKind Kind, const DeviceValue &A,
                     const DeviceValue &B) {
    DeviceValue Result = arithmetic(Kind, A, B);
    Collector.Narrow.combine(Result, Kind, A, B, Left, Where);
    return Result;
  };
  if (BinaryOperator::isAssignmentOp(Opcode)) {
    DeviceValue Value = evaluate(Right), Place = placeOf(Left);
    if (Opcode != BO_Assign)
      Value = Compute(BinaryOperator::getOpForCompoundAssignment(Opcode),
                      Mem.load(Place, Left->getBeginLoc()), Value);
    Mem.store(Place, Value, Left->getBeginLoc());
    return Value;
  }
  DeviceValue A = evaluate(Left), B = evaluate(Right);
  if (Opcode == BO_Comma)
    return B;
  if (!BinaryOperator::isComparisonOp(Opcode))
    return Compute(Opcode, A, B);
  DeviceValue Result =
      arithmetic(Opcode, asCompared(A, Left->getType(), Terms, Context),
                 asCompared(B, Right->getType(), Terms, Context));
  if (Result.is(V::Integer))
    Collector.noteComparison(Result.Scalar, Where);
  return Result;
}

DeviceValue DeviceEvaluator::locate(const Expr *E, bool &IsPlace) {
  SaveAndRestore Nested(Depth, Depth + 1);
  if (!E || !hasBudget())
    return {};
  E = E->IgnoreParens();
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return locate(Full->getSubExpr(), IsPlace);
  if (isa<MaterializeTemporaryExpr, CXXBindTemporaryExpr>(E))
    return evaluate(llvm::cast<Expr>(*E->child_begin()));
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return evaluate(Default->getExpr());
  if (const auto *Ref = dyn_cast<DeclRefExpr>(E))
    return reference(Ref, IsPlace);
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return cast(Cast, IsPlace);
  if (const auto *Op = dyn_cast<UnaryOperator>(E))
    return unary(Op->getOpcode(), Op->getSubExpr(), IsPlace);
  if (const auto *Op = dyn_cast<BinaryOperator>(E))
    return binary(Op->getOpcode(), Op->getLHS(), Op->getRHS(),
                  Op->getOperatorLoc());
  if (isa<CXXThisExpr>(E))
    return Stack.back().This;
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    const Term *If = test(Choice->getCond());
    DeviceValue Then, Else;
    State.branch(
        If, [&] { Then = evaluate(Choice->getTrueExpr()); },
        [&] { Else = evaluate(Choice->getFalseExpr()); });
    return State.choose(If, Then, Else);
  }
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E)) {
    IsPlace = true;
    DeviceValue Base = evaluate(Element->getBase());
    return Mem.element(Base, evaluate(Element->getIdx()));
  }

  std::optional<MemberSyntax> Member = asUnresolvedMember(E, Context);
  if (const auto *M = dyn_cast<MemberExpr>(E);
      M && isa<FieldDecl>(M->getMemberDecl()))
    Member = {M->getBase(), nameOf(M->getMemberDecl()), M->isArrow()};
  if (Member) {
    IsPlace = true;
    return Mem.member(!Member->Base     ? Stack.back().This
                      : Member->IsArrow ? evaluate(Member->Base)
                                        : placeOf(Member->Base),
                      Member->Name);
  }
  if (std::optional<CallSyntax> Call = asCall(E, Context))
    return call(E, std::move(*Call), IsPlace);

  if (isa<CXXConstructExpr, CXXUnresolvedConstructExpr, InitListExpr,
          ParenListExpr>(E)) {
    SmallVector<DeviceValue, 4> Parts;
    for (const Stmt *Child : E->children())
      Parts.push_back(evaluate(dyn_cast_or_null<Expr>(Child)));
    const auto *Construct = dyn_cast<CXXConstructExpr>(E);
    // An object that is made from a pointer need not index as that does.
    if (Parts.size() != 1 ||
        (Construct && !Construct->getConstructor()->isCopyOrMoveConstructor() &&
         !Unit.isPlaceholder(E->getType())))
      return {};
    return Mem.convert(Parts.front(), resolve(E->getType()));
  }
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(E)) {
    std::optional<int64_t> Bytes;
    if (Size->getKind() == UETT_SizeOf)
      Bytes =
          Mem.sizeOf(resolve(Size->getTypeOfArgument()).getNonReferenceType());
    return Bytes ? V::integer(Terms.constant(*Bytes), SizeType) : V();
  }
  if (const auto *Lambda = dyn_cast<LambdaExpr>(E)) {
    size_t Before = State.Writes.size();
    invalidateBy(Lambda->getBody());
    for (const VarDecl *Captured :
         std::vector(State.Writes.begin() + Before, State.Writes.end()))
      State.escape(Captured);
    return {};
  }
  DeviceValue Value = constant(E);
  return Value.is(V::Integer) ? Value : unknown(E);
}

} // namespace launchlint
