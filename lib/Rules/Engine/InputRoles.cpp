//===- InputRoles.cpp - What an input counts ------------------------------===//

#include "InputRoles.h"

namespace launchlint {

static bool holds(const Term *Held, const Term *S, const Assignment &Values) {
  Held = unwrapped(Held);
  if (Held->Kind != Op::Ite || Values.empty())
    return Held == S;
  const Range Test = evaluate((*Held)[0], Values);
  return Test.isPoint() && holds((*Held)[Test.is(1) ? 1 : 2], S, Values);
}

llvm::SmallVector<llvm::StringRef> namesOfInput(const Term *S, const Launch &L,
                                                const Assignment &Values) {
  llvm::SmallVector<llvm::StringRef> Names = {S->Unknown->Name};
  for (const Quantity &Q : L.Fact.sizes())
    for (const Waypoint &W : Q.Trail)
      if (W.Held.size() == 1 && holds(W.Held.front(), S, Values))
        Names.push_back(W.Name);
  return Names;
}

const InputRole *roleOfInput(const Term *S, const Launch &L,
                             const Assignment &Values) {
  if (S->Unknown->IsFlag)
    return nullptr;
  // Its own name says more than those of the parameters that it is passed as.
  const InputRole *Widest = inputRoleOf(S->Unknown->Name);
  if (Widest)
    return Widest;
  for (llvm::StringRef Name : namesOfInput(S, L, Values))
    if (const InputRole *Role = inputRoleOf(Name);
        Role && (!Widest || Role->Most > Widest->Most))
      Widest = Role;
  return Widest;
}

} // namespace launchlint
