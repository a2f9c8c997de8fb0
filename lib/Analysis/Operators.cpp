//===- Operators.cpp - Arithmetic, comparison and assignment --------------===//

#include "Evaluator.h"
#include "Recorder.h"

using namespace clang;

namespace launchlint {

static Arithmetic promoted(Arithmetic T) { return T.Bits < 32 ? IntType : T; }

void Evaluator::balance(Value &A, Value &B) {
  Arithmetic X = promoted(Values.toNumber(A)->Type),
             Y = promoted(Values.toNumber(B)->Type);
  auto Rank = [](Arithmetic T) {
    return std::make_tuple(T.Real, T.Bits, !T.Signed);
  };
  Arithmetic Common = Rank(X) < Rank(Y) ? Y : X;
  A = Values.toNumber(A, Common);
  B = Values.toNumber(B, Common);
}

static std::optional<Op> operationOf(BinaryOperatorKind Opcode, bool Real) {
  switch (Opcode) {
  case BO_Add:
    return Real ? Op::RealAdd : Op::Add;
  case BO_Sub:
    return Real ? Op::RealSub : Op::Sub;
  case BO_Mul:
    return Real ? Op::RealMul : Op::Mul;
  case BO_Div:
    return Real ? Op::RealDiv : Op::Div;
  case BO_Rem:
    return Op::Rem;
  case BO_And:
    return Op::BitAnd;
  case BO_Or:
    return Op::BitOr;
  case BO_Xor:
    return Op::BitXor;
  default:
    return std::nullopt;
  }
}

static const Term *compare(TermFactory &Terms, BinaryOperatorKind Opcode,
                           const Term *A, const Term *B) {
  switch (Opcode) {
  case BO_LT:
    return Terms.less(A, B);
  case BO_GT:
    return Terms.less(B, A);
  case BO_LE:
    return Terms.lessEqual(A, B);
  case BO_GE:
    return Terms.lessEqual(B, A);
  case BO_EQ:
    return Terms.equal(A, B);
  default:
    return Terms.negate(Terms.equal(A, B));
  }
}

/// Sums and products may be reduced to their type once, at the end. That makes
/// `n + 8 - 1` one addition, and `n - 1 + 1` no overflow for an unsigned n.
static const Term *inRing(TermFactory &Terms, const Term *T, Arithmetic Type,
                          bool IsSum) {
  if (T->Kind == Op::Wrap && T->Type == Type && IsSum)
    return (*T)[0];
  // Adding a huge unsigned constant is a way to subtract.
  Int Count = Int(1) << Type.Bits;
  if (IsSum && T->isConstant() && T->value() >= Count - Count / 4)
    return Terms.constant(T->value() - Count);
  return T;
}

Value Evaluator::arithmetic(BinaryOperatorKind Opcode, Value A, Value B) {
  if (BinaryOperator::isShiftOp(Opcode)) {
    A = Values.toNumber(A, promoted(Values.toNumber(A)->Type));
    B = Values.toNumber(B);
    if (B->Scalar->Bounds.meet({0, A->Type.Bits - 1}).isEmpty())
      return Values.lost("a shift", "goes beyond the width of its type");
    B = Values.number(Terms.make(Op::Pow2, B->Scalar), A->Type, B.Trail);
  } else {
    balance(A, B);
  }
  Arithmetic Type = A->Type;
  const Term *X = A->Scalar, *Y = B->Scalar;
  if (BinaryOperator::isComparisonOp(Opcode))
    return Values.number(compare(Terms, Opcode, X, Y), BoolType,
                         Values.computed(A.Trail, B.Trail));

  Op Kind = Opcode == BO_Shl   ? Op::Mul
            : Opcode == BO_Shr ? Op::FloorDiv
                               : *operationOf(Opcode, Type.Real);
  bool Divides = Kind == Op::Div || Kind == Op::RealDiv;
  const Step *Trail =
      Values.computed(A.Trail, B.Trail, Kind, Divides ? Y : nullptr);
  if (Type.Real)
    return Values.number(Terms.make(Kind, {X, Y}, Type), Type, Trail);
  if ((Divides || Kind == Op::Rem) && Y->is(0))
    return Values.lost("a quotient", "has a divisor of zero");

  bool IsSum = Kind == Op::Add || Kind == Op::Sub;
  const Term *Exact = Terms.make(
      Kind, {inRing(Terms, X, Type, IsSum), inRing(Terms, Y, Type, IsSum)});
  Overflowed |= Exact->Bounds.Lo > Type.range().Hi;
  // The product of two 64-bit constants can be too large for a term.
  if (Kind == Op::Mul && X->isConstant() && Y->isConstant())
    Exact = Terms.constant(uint64_t(X->value()) * uint64_t(Y->value()));
  return Values.number(Terms.wrap(Exact, Type), Type, Trail);
}

Value Evaluator::offset(Value Pointer, Value By) {
  const Term *Distance = Values.toNumber(By)->Scalar;
  Value P = Values.resolve(Pointer);
  if (Distance->is(0))
    return P;
  if (P->is(Datum::Choice))
    return Values.choose(P->Scalar, offset(P->first(), By),
                         offset(P->second(), By));
  if (P->path().empty() || !isa<const Term *>(P->path().back())) {
    // `(&block.x)[i]` can reach the neighbours of a field.
    Mem.forget(Values.pointer(P->Target), Symbol::Lost,
               "is reached by pointer arithmetic");
    return Values.lost(Mem.nameOf(P), "is reached by pointer arithmetic");
  }
  Value Array = {Values.pointer(P->Target, P->path().drop_back()).Data,
                 P.Trail};
  return Values.select(
      Array, Terms.add(cast<const Term *>(P->path().back()), Distance));
}

const Term *Evaluator::samePointer(Value A, Value B) {
  if (B->is(Datum::Choice) || A->is(Datum::Zero))
    std::swap(A, B);
  if (A->is(Datum::Choice))
    return Terms.ite(A->Scalar, samePointer(A->first(), B),
                     samePointer(A->second(), B));
  if (B->is(Datum::Zero))
    return Terms.negate(Values.truth(A));
  if (A->is(Datum::Function) && B->is(Datum::Function))
    return Terms.constant(A->Callee == B->Callee);
  if (A->is(Datum::Pointer) && B->is(Datum::Pointer) &&
      A->Target == B->Target && !A->path().empty() && !B->path().empty() &&
      A->path().drop_back() == B->path().drop_back()) {
    const auto *I = dyn_cast<const Term *>(A->path().back());
    const auto *J = dyn_cast<const Term *>(B->path().back());
    if (I && J)
      return Terms.equal(I, J);
  }
  bool BothKnown = A->is(Datum::Pointer) && B->is(Datum::Pointer);
  if (BothKnown && A->Target == B->Target && A->path() == B->path())
    return Terms.constant(1);
  return Values.truth(Values.unknown(BothKnown ? Symbol::Lost : Symbol::Foreign,
                                     "a comparison", "is between pointers"));
}

/// A comparison with an opaque number is an opaque test of the other side.
void Evaluator::noteComparison(Value A, Value B) {
  for (auto [This, Other] : {std::pair(A, B), std::pair(B, A)})
    if (const Symbol *Opaque = Other->Scalar->Opaque)
      Tests.add(Opaque->Family, This);
}

static bool isAddress(const Expr *E) {
  return E->getType()->isPointerType() || E->getType()->isNullPtrType();
}

Value Evaluator::evaluateComparison(const BinaryOperator *E, Value A, Value B) {
  if (isAddress(E->getLHS()) || isAddress(E->getRHS())) {
    if (!E->isEqualityOp())
      return Values.lost(describe(E), "compares pointers");
    const Term *Same = samePointer(A, B);
    return Values.number(E->getOpcode() == BO_EQ ? Same : Terms.negate(Same),
                         BoolType);
  }
  balance(A, B);
  Value Result = arithmetic(E->getOpcode(), A, B);
  noteComparison(A, B);
  if (E->isRelationalOp()) {
    Record->comparison(E->getOperatorLoc(), Result->Scalar, A->Scalar,
                       B->Scalar);
    Record->comparison(E->getOperatorLoc(), Result->Scalar, B->Scalar,
                       A->Scalar);
  }
  return Result;
}

void Evaluator::assign(Value Place, Value V, SourceLocation Where) {
  Mem.store(Place, Mem.expose(Place, named(V, Mem.nameOf(Place), Where)));
}

Operand Evaluator::evaluateBinary(const BinaryOperator *E) {
  const Expr *Left = E->getLHS(), *Right = E->getRHS();
  BinaryOperatorKind Opcode = E->getOpcode();
  if (E->isLogicalOp()) {
    Value First = test(Left), Second;
    auto Rest = [&] { return Operand{Second = test(Right)}; };
    auto Settled = [&] {
      return Operand{Values.integer(Opcode == BO_LOr, BoolType)};
    };
    Value V = (Opcode == BO_LAnd ? branch(First, Rest, Settled)
                                 : branch(First, Settled, Rest))
                  .V;
    return {{V.Data, Values.computed(First.Trail, Second.Trail)}};
  }
  if (Opcode == BO_Comma) {
    evaluate(Left);
    return evaluate(Right);
  }
  if (E->isPtrMemOp() || Opcode == BO_Cmp)
    return giveUpOn(E);

  auto Combine = [&](Value A, Value B) -> Value {
    if (!isAddress(Left) && !isAddress(Right))
      return arithmetic(Opcode, A, B);
    if (isAddress(Left) && isAddress(Right))
      return Values.unknown(Symbol::Foreign, describe(E),
                            "is a distance between pointers");
    if (isAddress(Right))
      std::swap(A, B);
    return offset(A, Opcode == BO_Sub
                         ? arithmetic(BO_Sub, Values.integer(0, LongType), B)
                         : B);
  };
  if (!E->isAssignmentOp()) {
    Value A = valueOf(Left), B = valueOf(Right);
    // Without types, `>>` may be reading from a stream.
    if (Opcode == BO_Shr && Left->isTypeDependent() && Right->isLValue())
      return giveUpOn(E);
    return {E->isComparisonOp() ? evaluateComparison(E, A, B) : Combine(A, B)};
  }

  Value V = valueOf(Right);
  Value Place = placeOf(Left);
  if (E->isCompoundAssignmentOp()) {
    Opcode = BinaryOperator::getOpForCompoundAssignment(Opcode);
    V = Combine(as(Mem.load(Place), Left->getType()), V);
  } else if (isGlobalClass(Left->getType(), "dim3")) {
    V = makeDim3(V);
  }
  assign(Place, as(V, Left->getType()), E->getExprLoc());
  return {Place, true};
}

Operand Evaluator::evaluateUnary(const UnaryOperator *E) {
  const Expr *Sub = E->getSubExpr();
  if (E->isIncrementDecrementOp()) {
    Value Place = placeOf(Sub);
    Value Old = as(Mem.load(Place), Sub->getType());
    Value New = isAddress(Sub)
                    ? offset(Old, Values.integer(E->isIncrementOp() ? 1 : -1))
                    : arithmetic(E->isIncrementOp() ? BO_Add : BO_Sub, Old,
                                 Values.integer(1));
    assign(Place, as(New, Sub->getType()), E->getExprLoc());
    return E->isPrefix() ? Operand{Place, true} : Operand{Old};
  }
  switch (E->getOpcode()) {
  case UO_AddrOf:
    return {Sub->getType()->isFunctionType() ? valueOf(Sub) : placeOf(Sub)};
  case UO_Deref:
    return {valueOf(Sub), !E->getType()->isFunctionType()};
  case UO_Plus:
    return {valueOf(Sub)};
  case UO_Minus:
    return {arithmetic(BO_Sub, Values.integer(0), valueOf(Sub))};
  case UO_Not:
    return {arithmetic(BO_Sub, Values.integer(-1), valueOf(Sub))};
  case UO_LNot: {
    Value V = test(Sub);
    return {Values.number(Terms.negate(V->Scalar), BoolType, V.Trail)};
  }
  default:
    return giveUpOn(E);
  }
}

} // namespace launchlint
