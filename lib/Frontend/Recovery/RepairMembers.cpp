//===- RepairMembers.cpp - Members of classes that are missing ------------===//

#include "Launches.h"
#include "Repair.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace launchlint {

/// The `{` of the function whose parameters end at \p Close.
static std::optional<size_t> findBody(const Tokens &Code, size_t Close) {
  bool InInitializers = false;
  for (size_t I = Close + 1; !Code[I].isOneOf(tok::semi, tok::eof);
       I = Code.after(I)) {
    InInitializers |= Code[I].is(tok::colon);
    if (Code[I].is(tok::l_brace) && !(InInitializers && Code.name(I - 1)))
      return I;
  }
  return std::nullopt;
}

void freeOrphanedMembers(Tokens &Code, Preprocessor &PP) {
  TokenEditor Editor;
  for (const Tokens::Body &B : Code.bodies()) {
    if (!B.Name || !B.Name->getName().contains("::"))
      continue;
    size_t Name = B.Begin;
    while (Name < B.Open &&
           (Code.name(Name) != B.Name || Code[Name + 1].isNot(tok::l_paren)))
      ++Name;
    size_t Close = Code.partner(Name + 1);
    std::optional<size_t> Open = findBody(Code, Close);
    if (Name == B.Open || !Open)
      continue;

    size_t Type = B.Begin;
    while (Code[Type].is(tok::kw_template)) {
      size_t End = Code.closingAngle(Type + 1).value_or(Type) + 1;
      if (End == Type + 3) // There is no template left to specialize.
        Editor.replace(Type, End);
      Type = End;
    }
    if (Type == Name)
      Editor.insert(Name, lexSnippet("void", Code[Name], PP));
    if (Code[Close + 1].isNot(tok::arrow))
      Editor.replace(Close + 1, *Open);
    for (size_t I = *Open; I < Code.partner(*Open); ++I)
      if (Code[I].is(tok::kw_this) &&
          !Code[I - 1].isOneOf(tok::l_square, tok::comma))
        Editor.replace(I, I + 1, lexSnippet(UnknownName.str(), Code[I], PP));
  }
  Editor.applyTo(Code);
}

} // namespace launchlint
