//===- InputRoles.cpp - What an input counts ------------------------------===//

#include "InputRoles.h"

namespace launchlint {

const InputRole *roleOfInput(const Term *S, const Launch &L) {
  if (S->Unknown->IsFlag)
    return nullptr;
  // Its own name says more than those of the parameters that it is passed as.
  const InputRole *Widest = inputRoleOf(S->Unknown->Name);
  if (Widest)
    return Widest;
  for (const Quantity &Q : L.Fact.sizes())
    for (const Waypoint &W : Q.Trail)
      if (W.Held.size() == 1 && unwrapped(W.Held.front()) == S)
        if (const InputRole *Role = inputRoleOf(W.Name);
            Role && (!Widest || Role->Most > Widest->Most))
          Widest = Role;
  return Widest;
}

} // namespace launchlint
