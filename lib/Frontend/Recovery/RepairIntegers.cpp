//===- RepairIntegers.cpp - Integer types from a missing header -----------===//

#include "Repair.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace launchlint {

/// Whether the name at \p I may be declared there. `typedef lib::int32 int32;`
/// only passes it on.
static bool mayBeDeclarator(const Tokens &Code, size_t I) {
  return Code[I + 1].isOneOf(tok::semi, tok::equal, tok::l_brace, tok::colon,
                             tok::kw___attribute) &&
         !Code[I - 1].isOneOf(tok::coloncolon, tok::equal, tok::colon) &&
         Code.name(I - 1) != Code.name(I);
}

void declareSizedIntegers(Tokens &Code, Preprocessor &PP) {
  llvm::SmallDenseMap<const IdentifierInfo *, std::string, 16> Standard;
  for (StringRef Sign : {"int", "uint", "Int", "UInt"})
    for (StringRef Bits : {"8", "16", "32", "64"})
      Standard[PP.getIdentifierInfo((Sign + Bits).str())] =
          Sign.lower() + Bits.str() + "_t";
  Standard[PP.getIdentifierInfo("uchar")] = "uint8_t";
  Standard[PP.getIdentifierInfo("schar")] = "int8_t";

  llvm::SetVector<const IdentifierInfo *> Used;
  for (size_t I = 0; I < Code.size(); ++I) {
    if (!Code.name(I) || !Standard.contains(Code.name(I)))
      continue;
    if (mayBeDeclarator(Code, I))
      Standard.erase(Code.name(I));
    else if (Code.name(I + 1) || Code[I + 1].is(tok::star))
      Used.insert(Code.name(I));
  }
  std::string Text;
  for (const IdentifierInfo *Name : Used)
    if (Standard.contains(Name))
      Text += ("typedef " + SupposedTypePrefix + Standard[Name] + " " +
               Name->getName() + ";")
                  .str();
  if (Text.empty())
    return;
  TokenEditor Editor;
  Editor.insert(1, lexSnippet(Text, Code[1], PP));
  Editor.applyTo(Code);
}

} // namespace launchlint
