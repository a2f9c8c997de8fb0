//===- Overflow.cpp - Arithmetic that does not overflow -------------------===//

#include "launchlint/Symbolic/Overflow.h"

using namespace llvm;

namespace launchlint {

OverflowModel::Parts OverflowModel::split(const Term *T) {
  if (T->Operands.empty())
    return {T, Terms.constant(1)};
  if (auto It = Memo.find(T); It != Memo.end())
    return It->second;

  SmallVector<const Term *, 3> Ideal, Fits;
  for (const Term *Operand : T->Operands) {
    Parts P = split(Operand);
    // As in `(unsigned char)Hash % Count`, the high bits are dropped on
    // purpose.
    if (T->Kind == Op::Rem && Operand == (*T)[0] && Operand->Kind == Op::Wrap &&
        !Operand->Type.Signed && Operand->Type.Bits < 32) {
      P = split((*Operand)[0]);
      P.Ideal = Terms.make(Op::Wrap, P.Ideal, Operand->Type);
    }
    Ideal.push_back(P.Ideal);
    Fits.push_back(P.Fits);
  }

  const Term *Value = nullptr;
  const Term *Zero = Terms.constant(0);
  switch (T->Kind) {
  case Op::Wrap: {
    // A loop's summary says for itself where a narrow counter wraps.
    if (T->Type.Bits < IntType.Bits && !CountsNarrowing &&
        !T->has(Symbol::Turn))
      break;
    Range Room = T->Type.range();
    Value = Ideal[0];
    if (!T->Type.Signed) {
      Int Count = Room.Hi + 1;
      Room.Lo = -Count / 2;
      Value = Terms.ite(Terms.less(Value, Zero),
                        Terms.add(Value, Terms.constant(Count)), Value);
    }
    Fits.push_back(Terms.within(Ideal[0], Room));
    break;
  }
  case Op::Div:
  case Op::Rem:
    Fits.push_back(Terms.truth(Ideal[1]));
    break;
  // What is not evaluated cannot overflow.
  case Op::Ite:
    Fits = {Fits[0], Terms.ite(Ideal[0], Fits[1], Fits[2])};
    break;
  case Op::And:
    Fits[1] = Terms.either(Terms.negate(Ideal[0]), Fits[1]);
    break;
  case Op::Or:
    Fits[1] = Terms.either(Ideal[0], Fits[1]);
    break;
  default:
    break;
  }
  Parts Result = {Value ? Value : Terms.make(T->Kind, Ideal, T->Type),
                  Terms.all(Fits)};
  Memo[T] = Result;
  return Result;
}

} // namespace launchlint
