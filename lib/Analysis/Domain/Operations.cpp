//===- Operations.cpp - C++'s operators on values -------------------------===//

#include "Operations.h"
#include "AST/Syntax.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace launchlint {

static Range enumeratorsOf(const EnumDecl *Enum) {
  Range Hull = {Range::Infinity, -Range::Infinity};
  for (const EnumConstantDecl *Constant : Enum->enumerators())
    Hull = Hull.join(
        Range::point(Constant->getInitVal().extOrTrunc(64).getSExtValue()));
  // Flags may be combined.
  if (all_of(Enum->enumerators(), [](const EnumConstantDecl *Constant) {
        return Constant->getInitExpr() &&
               Constant->getInitVal().popcount() <= 1;
      }))
    Hull = Hull.isEmpty() ? Hull
                          : Hull.join({0, std::max<Int>(2 * Hull.Hi - 1, 0)});
  return Hull.isEmpty() ? Range() : Hull;
}

Value Operations::as(Value V, QualType T) {
  std::optional<Arithmetic> Type = arithmeticOf(T, Context);
  if (!Type)
    return V;
  if (const auto *Enum = T->getAs<EnumType>();
      Enum && V->is(Datum::Unknown) && !V->Source->Scalar) {
    V->Source->Meaning.IsFlag = true;
    if (!V->Source->Meaning.isOpaque())
      if (Range All = enumeratorsOf(Enum->getDecl());
          LongType.range().contains(All))
        V->Source->Meaning.Enumerators = {All.Lo, All.Hi};
  }
  return Values.toNumber(V, *Type);
}

Value Operations::makeDim3(ArrayRef<Value> Axes) {
  if (Axes.size() == 1 && Axes[0]->is(Datum::Aggregate))
    return Axes[0];
  Value Result = Values.zero();
  for (const auto &[I, Name] : llvm::enumerate(AxisNames))
    Result =
        Values.with(Result, Values.key(Name),
                    I < Axes.size() ? Values.toNumber(Axes[I], UnsignedType)
                                    : Values.integer(1, UnsignedType));
  return Result;
}
static Arithmetic promoted(Arithmetic T) { return T.Bits < 32 ? IntType : T; }

void Operations::balance(Value &A, Value &B) {
  Arithmetic X = promoted(Values.toNumber(A)->Type),
             Y = promoted(Values.toNumber(B)->Type);
  auto Rank = [](Arithmetic T) {
    return std::make_tuple(T.Real, T.Bits, !T.Signed);
  };
  Arithmetic Common = Rank(X) < Rank(Y) ? Y : X;
  A = Values.toNumber(A, Common);
  B = Values.toNumber(B, Common);
}

std::optional<Op> operationOf(BinaryOperatorKind Opcode, bool Real) {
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

const Term *compare(TermFactory &Terms, BinaryOperatorKind Opcode,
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

/// A counter that doubles is a constant in each turn, but it grows large only
/// for large inputs. Were it folded, its overflow would look like that of every
/// run. So a large constant becomes a term over the test that led to its turn.
const Term *Operations::tieToTurn(const Term *Exact) {
  if (!TurnTest || !Exact->isConstant() ||
      IntType.range().contains(Exact->value()))
    return Exact;
  ++TiedResults;
  return Terms.ite(TurnTest, Exact, Terms.constant(1));
}

Value Operations::arithmetic(BinaryOperatorKind Opcode, Value A, Value B) {
  if (BinaryOperator::isShiftOp(Opcode)) {
    A = Values.toNumber(A, promoted(Values.toNumber(A)->Type));
    B = Values.toNumber(B);
    if (B->Scalar->Bounds.meet({0, A->Type.Bits - 1}).isEmpty())
      return Values.lost("a shift", Reason::ShiftTooWide);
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
    return Values.lost("a quotient", Reason::DivisorOfZero);

  bool IsSum = Kind == Op::Add || Kind == Op::Sub;
  const Term *Exact = Terms.make(
      Kind, {inRing(Terms, X, Type, IsSum), inRing(Terms, Y, Type, IsSum)});
  // The product of two 64-bit constants can be too large for a term.
  if (Kind == Op::Mul && X->isConstant() && Y->isConstant() &&
      !Exact->isConstant())
    Exact = Terms.constant(uint64_t(X->value()) * uint64_t(Y->value()));
  return Values.number(Terms.wrap(tieToTurn(Exact), Type), Type, Trail);
}

Value Operations::asCounter(Value V) {
  const Term *T = V->Scalar;
  if (!V->is(Datum::Number) || T->Kind != Op::Wrap ||
      T->Type.Bits >= IntType.Bits || T->has(Symbol::Input) ||
      !(T->has(Symbol::Turn) || T->has(Symbol::Lost)))
    return V;
  Range Room = T->Type.range();
  const Term *Least = Terms.constant(Room.Lo);
  const Term *Count = Terms.constant(Room.Hi - Room.Lo + 1);
  const Term *Rest = Terms.make(Op::Rem, {Terms.sub((*T)[0], Least), Count});
  if (Rest->Bounds.Lo < 0)
    Rest = Terms.make(Op::Rem, {Terms.add(Rest, Count), Count});
  return Values.number(Terms.add(Rest, Least), V->Type, V.Trail);
}

Value Operations::offset(Value Pointer, Value By) {
  const Term *Distance = Values.toNumber(By)->Scalar;
  Value P = Values.resolve(Pointer);
  if (Distance->is(0))
    return P;
  if (P->is(Datum::Choice))
    return Values.choose(P->Scalar, offset(P->first(), By),
                         offset(P->second(), By));
  ArrayRef<Key> Path = P->path();
  bool IsElement = pointsToElement(P);
  // `(&block.x)[i]` can reach the neighbours of a field, and a pointer into one
  // row of an array the next row.
  if (!IsElement || (Path.size() > 1 && isa<const Term *>(Path.end()[-2]))) {
    Value Whole = IsElement ? P : Values.pointer(P->Target);
    Mem.invalidate(Whole, Symbol::Lost, Reason::PointerArithmetic);
    Mem.Shared.escape(Whole, Keeper::UnseenCode);
    return Values.lost(Mem.nameOf(P), Reason::PointerArithmetic);
  }
  Value Array = {Values.parentOf(P).Data, P.Trail};
  return Values.select(
      Array, Terms.add(cast<const Term *>(P->path().back()), Distance));
}

const Term *Operations::samePointer(Value A, Value B) {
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
                                     "a comparison", Reason::PointerEquality));
}

Value Operations::fold(const Expr *Ex) {
  std::optional<Arithmetic> Type = arithmeticOf(Ex->getType(), Context);
  Expr::EvalResult Result;
  if (!Type || Ex->isValueDependent() ||
      !Ex->EvaluateAsRValue(Result, Context) || Result.HasSideEffects)
    return {};
  if (Result.Val.isFloat())
    return Values.number(
        Terms.constant(encodeReal(Result.Val.getFloat().convertToDouble()),
                       *Type),
        *Type);
  if (!Result.Val.isInt())
    return {};
  const llvm::APSInt &N = Result.Val.getInt();
  return Values.integer(
      N.isSigned() ? Int(N.getSExtValue()) : Int(N.getZExtValue()), *Type);
}

} // namespace launchlint
