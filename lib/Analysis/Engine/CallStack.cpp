//===- CallStack.cpp - The calls under way --------------------------------===//

#include "CallStack.h"
#include "AST/Program.h"
#include "Domain/Provenance.h"

using namespace clang;

namespace launchlint {

std::string Frame::name() const {
  const Frame *F = this;
  while (F->Caller && (F->Call->Captures || !F->Call->Callee))
    F = F->Caller;
  return F->Call->Callee ? displayName(F->Call->Callee) : "an initialiser";
}

std::optional<unsigned> Frame::parameterOf(Value V) const {
  const Step *Entered = enteredUnchanged(V.Trail, Id);
  if (Entered && Call->Callee)
    for (const auto &[I, P] : llvm::enumerate(Call->Callee->parameters()))
      if (P->getName() == Entered->Name)
        return I + bool(Call->This);
  return std::nullopt;
}

bool CallStack::isInTemplatePattern() const {
  for (const Frame *F = Top; F; F = F->Caller)
    if (F->Call->Callee && F->Call->Callee->isDependentContext() &&
        !F->Call->Captures)
      return true;
  return false;
}

Value CallStack::named(Value V, StringRef Name, SourceLocation Where) {
  if (Top->IsLibrary || Name.empty())
    return V;
  Step S;
  S.From = V.Trail;
  S.Name = D.Context.Idents.get(Name).getName();
  S.Where = Where;
  S.Held = V.Data;
  S.Frame = Top->Id;
  return {V.Data, D.Values.step(S)};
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
  return D.Values.unknown(Symbol::Foreign, "this", Reason::NotInSight);
}

void CallStack::assign(Value Place, Value V, SourceLocation Where,
                       bool IsObject) {
  // A dry run looks for strides, which a remainder would hide.
  if (!Flow.DryRuns)
    V = D.Ops.asCounter(V);
  D.Mem.store(Place,
              D.Mem.Shared.stamp(Place, named(V, D.Mem.nameOf(Place), Where)),
              IsObject);
}

} // namespace launchlint
