//===- Dump.cpp - Values and states as text, for debugging ----------------===//

#include "State.h"
#include "llvm/Support/raw_ostream.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

static void printKey(Key K, raw_ostream &OS) {
  if (const auto *Index = dyn_cast<const Term *>(K))
    OS << '[' << toString(Index) << ']';
  else if (const auto *Field = dyn_cast<const IdentifierInfo *>(K))
    OS << '.' << Field->getName();
  else
    OS << ".(" << *cast<NamedDecl>(cast<const Decl *>(K)) << ')';
}

void Value::print(raw_ostream &OS) const {
  if (!Data) {
    OS << "<empty>";
    return;
  }
  switch (Data->What) {
  case Datum::Number:
    OS << toString(Data->Scalar);
    break;
  case Datum::Zero:
    OS << "zero";
    break;
  case Datum::Unknown:
    OS << (Data->Source->Meaning.isOpaque() ? "opaque '" : "input '")
       << Data->Source->Meaning.Name << "'";
    break;
  case Datum::Aggregate:
    OS << '{';
    for (const auto &[K, Part] : Data->parts()) {
      printKey(K, OS);
      Part.print(OS << " = ");
      OS << ", ";
    }
    Data->first().print(OS << "else ");
    OS << '}';
    break;
  case Datum::Pointer:
    OS << '&' << Data->Target->Name << '#' << Data->Target->Id;
    for (Key K : Data->path())
      printKey(K, OS);
    break;
  case Datum::Function:
    OS << "function " << *Data->Callee;
    break;
  case Datum::Closure:
    OS << "closure";
    break;
  case Datum::Choice:
    Data->first().print(OS << '(' << toString(Data->Scalar) << " ? ");
    Data->second().print(OS << " : ");
    OS << ')';
    break;
  }
}

void State::print(raw_ostream &OS) const {
  OS << "when "
     << (!Live  ? "false"
         : Path ? toString(Path->Item.Whole)
                : "true")
     << '\n';
  for (const auto &[O, V] : Contents)
    if (!O->OutOfScope) {
      V->print(OS << "  " << O->Name << '#' << O->Id << " = ");
      OS << '\n';
    }
}

} // namespace launchlint
