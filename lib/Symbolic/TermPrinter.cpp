//===- TermPrinter.cpp - Formulas as C++ text -----------------------------===//

#include "launchlint/Symbolic/Term.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace launchlint {
namespace {

enum Precedence {
  Lowest,
  LogicalOr,
  LogicalAnd,
  Bitwise,
  Relational,
  Additive,
  Multiplicative,
  Primary,
};

struct Spelling {
  const char *Text;
  Precedence Level; ///< Primary for a function.
};

class Printer {
public:
  static constexpr size_t MaxLength = 100;

  void print(const Term *T, int Context);

  std::string Text;

private:
  void infix(const Term *A, Spelling S, const Term *B, int Context);
  void printConstant(const Term *T);
};

} // namespace

static Spelling spell(Op Kind) {
  switch (Kind) {
    // clang-format off
  case Op::Add: case Op::RealAdd: return {" + ", Additive};
  case Op::Sub: case Op::RealSub: return {" - ", Additive};
  case Op::Mul: case Op::RealMul: return {" * ", Multiplicative};
  case Op::Div: case Op::RealDiv:
  case Op::FloorDiv:              return {" / ", Multiplicative};
  case Op::Rem:                   return {" % ", Multiplicative};
  case Op::BitAnd:                return {" & ", Bitwise};
  case Op::BitOr:                 return {" | ", Bitwise};
  case Op::BitXor:                return {" ^ ", Bitwise};
  case Op::Less:                  return {" < ", Relational};
  case Op::Equal:                 return {" == ", Relational};
  case Op::And:                   return {" && ", LogicalAnd};
  case Op::Or:                    return {" || ", LogicalOr};
  case Op::Not:                   return {"!", Primary};
  case Op::Pow2:                  return {"exp2", Primary};
  case Op::Min:                   return {"min", Primary};
  case Op::Max:                   return {"max", Primary};
  case Op::Ceil:                  return {"ceil", Primary};
  case Op::Floor:                 return {"floor", Primary};
  case Op::Round:                 return {"round", Primary};
  case Op::Rint:                  return {"rint", Primary};
  case Op::Sqrt:                  return {"sqrt", Primary};
  case Op::Log:                   return {"log", Primary};
  case Op::Log2:                  return {"log2", Primary};
  case Op::Pow:                   return {"pow", Primary};
  default:                        return {nullptr, Primary}; // A conversion.
    // clang-format on
  }
}

void Printer::infix(const Term *A, Spelling S, const Term *B, int Context) {
  // Few readers know where the bitwise operators bind.
  bool Bits = S.Level == Bitwise;
  Text += S.Level < Context ? "(" : "";
  print(A, Bits ? Primary : S.Level);
  if (S.Text == StringRef(" + ") && !B->Type.Real && B->isConstant() &&
      B->value() < 0) {
    Text += " - " + toDecimal(-B->value());
  } else {
    Text += S.Text;
    print(B, Bits ? Primary : S.Level + 1);
  }
  Text += S.Level < Context ? ")" : "";
}

void Printer::printConstant(const Term *T) {
  if (!T->Type.Real) {
    Text += toDecimal(T->value());
    return;
  }
  std::string Number;
  raw_string_ostream(Number) << format("%g", decodeReal(T->value()));
  Text += Number;
  if (Number.find_first_of(".en") == std::string::npos)
    Text += ".0";
}

void Printer::print(const Term *T, int Context) {
  // A term shares its parts, so its whole text can be exponentially long.
  if (Text.size() > MaxLength)
    return;
  if (T->isConstant())
    return printConstant(T);
  if (T->Unknown) {
    Text += T->Unknown->Name;
    return;
  }
  const Term *A = (*T)[0];
  if (T->Kind == Op::Not && (A->Kind == Op::Less || A->Kind == Op::Equal))
    return infix((*A)[0], {A->Kind == Op::Less ? " >= " : " != ", Relational},
                 (*A)[1], Context);
  // `p ? p->n : 0` is a habit of macros, and `p->n` is what is meant.
  if (T->Kind == Op::Ite && A->Unknown && A->Unknown->IsNullTest &&
      (*T)[1]->is(0))
    return print((*T)[2], Context);
  if (T->Kind == Op::Ite) {
    Text += Context > Lowest ? "(" : "";
    print(A, LogicalOr);
    Text += " ? ";
    print((*T)[1], LogicalOr);
    Text += " : ";
    print((*T)[2], Lowest);
    Text += Context > Lowest ? ")" : "";
    return;
  }
  Spelling S = spell(T->Kind);
  if (!S.Text)
    return print(A, Context);
  if (S.Level != Primary)
    return infix(A, S, (*T)[1], Context);
  Text += S.Text;
  for (const auto &[I, Operand] : enumerate(T->Operands)) {
    Text += I ? ", " : "(";
    print(Operand, Lowest);
  }
  Text += ")";
}

std::string toString(const Term *T) {
  Printer P;
  P.print(T, Lowest);
  if (T->Unknown || P.Text.size() <= Printer::MaxLength)
    return P.Text;
  // Cutting at a space keeps names, and so their UTF-8, whole.
  return P.Text.substr(0, P.Text.rfind(' ', Printer::MaxLength)) + " ...";
}

LLVM_DUMP_METHOD void Term::dump() const {
  llvm::errs() << toString(this) << '\n';
}

} // namespace launchlint
