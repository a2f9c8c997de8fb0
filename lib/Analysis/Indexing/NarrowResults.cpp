//===- NarrowResults.cpp - What a kernel computes in 32 bits --------------===//

#include "NarrowResults.h"
#include "clang/AST/TypeLoc.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

int NarrowResults::degreeOf(const Term *T) {
  if (T->Operands.empty())
    return T->Bounds.Hi >= INT32_MAX && !is_contained(Kernel.GridDim, T);
  if (auto It = Degrees.find(T); It != Degrees.end())
    return It->second;
  const int A = degreeOf((*T)[T->Kind == Op::Ite]),
            B = degreeOf(T->Operands.back());
  // A quotient stands for a size of its own, as `i / width` does for a row.
  const bool Divides = T->Kind == Op::Div || T->Kind == Op::FloorDiv;
  return Degrees[T] = T->Kind == Op::Mul   ? A + B
                      : Divides            ? std::max(std::min(A, 1), A - B)
                      : T->Kind == Op::Rem ? B
                                           : std::max(A, B);
}

static bool isWorthKeeping(const Term *T) {
  return T->has(Symbol::Turn) && !T->Opaque && T->Bounds.Hi > INT32_MAX;
}

const NarrowResult *NarrowResults::widened(const NarrowResult *R) {
  if (!R || !R->IsProduct)
    return R;
  NarrowResult Wide = *R;
  Wide.IsProduct = false;
  Wide.IsWidened = true;
  return keep(std::move(Wide));
}

/// The type of an operation on the two, by the usual conversions.
static Arithmetic commonType(Arithmetic A, Arithmetic B) {
  if (!A.Bits || !B.Bits)
    return {};
  const uint8_t Bits = std::max({A.Bits, B.Bits, IntType.Bits});
  return {Bits, (A.Signed || A.Bits < Bits) && (B.Signed || B.Bits < Bits)};
}

void NarrowResults::combine(DeviceValue &Result, BinaryOperatorKind Opcode,
                            const DeviceValue &A, const DeviceValue &B,
                            const Expr *Left, SourceLocation Where) {
  const NarrowResult *Inner = larger(A.Narrow, B.Narrow);
  if (Result.is(DeviceValue::Global))
    Result.Narrow = Inner;
  if (!Result.is(DeviceValue::Integer))
    return;
  Result.Width = commonType(
      A.Width, BinaryOperator::isShiftOp(Opcode) ? IntType : B.Width);
  const bool Multiplies = Opcode == BO_Mul || Opcode == BO_Shl;
  if (!Multiplies && !BinaryOperator::isAdditiveOp(Opcode)) {
    Result.Narrow = Inner;
    return;
  }
  if (Result.Width.Bits != IntType.Bits || Result.Scalar->Opaque) {
    Result.Narrow = Result.Width.Bits > IntType.Bits ? widened(Inner) : Inner;
    return;
  }
  if (Result.Scalar->Bounds.Hi <= INT32_MAX)
    return;
  NarrowResult R = {Result.Scalar, Result.Width.Signed, degreeOf(Result.Scalar),
                    Where, Multiplies};
  // A factor of 64 bits makes all that follows wide.
  if (Inner && !Inner->Operands.empty() &&
      (Multiplies ? Inner->IsProduct || Inner->Degree > 1
                  : Inner->Degree == R.Degree)) {
    R.Operands = Inner->Operands;
    R.Types = Inner->Types;
    if (!Multiplies)
      R.Where = Inner->Where;
    R.IsProduct |= Inner->IsProduct;
  } else if (Multiplies) {
    R.Operands = {Left->getSourceRange()};
  }
  Result.Narrow = keep(std::move(R));
}

void NarrowResults::convert(DeviceValue &Integer, Arithmetic To) {
  const Arithmetic From = std::exchange(Integer.Width, To);
  const NarrowResult *Old = Integer.Narrow;
  if (To.Bits > IntType.Bits) {
    Integer.Narrow = widened(Old);
  } else if (To.Bits < IntType.Bits) {
    Integer.Narrow = nullptr;
  } else if (isWorthKeeping(Integer.Scalar) && !(Old && From == To)) {
    NarrowResult R = Old ? *Old : NarrowResult();
    R.Value = Integer.Scalar;
    R.IsSigned = To.Signed;
    R.IsWidened = false;
    R.Degree = degreeOf(R.Value);
    Integer.Narrow = keep(std::move(R));
  }
}

bool isChosenByTemplate(QualType T) {
  return T->isDependentType()
             ? !T->getContainedAutoType()
             : T->getAs<SubstTemplateTypeParmType>() != nullptr;
}

void NarrowResults::store(DeviceValue &Value, const VarDecl *Variable) {
  if (!Value.is(DeviceValue::Integer))
    return;
  if (isChosenByTemplate(Variable->getType())) {
    Value.Width = {};
    Value.Narrow = nullptr;
  }
  const TypeSourceInfo *Written = Variable->getTypeSourceInfo();
  if (Value.Width.Bits != IntType.Bits || !Value.Narrow || !Written)
    return;
  NarrowResult R = *Value.Narrow;
  R.IsProduct = false;
  if (R.Where.isInvalid())
    R.Where = Variable->getLocation();
  if (const SourceRange Type = Written->getTypeLoc().getSourceRange();
      !isa<ParmVarDecl>(Variable) &&
      !Variable->getType()->getContainedAutoType() &&
      !is_contained(R.Types, Type))
    R.Types.push_back(Type);
  Value.Narrow = keep(std::move(R));
}

} // namespace launchlint
