//===- CallStack.cpp - The calls under way --------------------------------===//

#include "CallStack.h"
#include "Engine.h"

using namespace clang;

namespace launchlint {

Value CallStack::named(Value V, StringRef Name, SourceLocation Where) {
  if (Top->IsLibrary || Name.empty())
    return V;
  Step S;
  S.From = V.Trail;
  S.Name = Context.Idents.get(Name).getName();
  S.Where = Where;
  S.Held = V.Data;
  S.Frame = Top->Id;
  return {V.Data, Values.step(S)};
}

bool CallStack::isRunning(const Decl *F) const {
  for (const Frame *Above = Top; Above; Above = Above->Caller)
    if (Above->Call->Callee == F)
      return true;
  return false;
}

Value CallStack::thisPointer() {
  for (const Scope *S = Top->Variables; S; S = S->Outer)
    if (S->This)
      return S->This;
  return Values.unknown(Symbol::Foreign, "this", "is not in sight");
}

void CallStack::assign(Value Place, Value V, SourceLocation Where) {
  Mem.store(Place, Mem.Shared.stamp(Place, named(V, Mem.nameOf(Place), Where)));
}

} // namespace launchlint
