//===- InputRoles.h - What an input counts ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_INPUTROLES_H
#define LAUNCHLINT_LIB_RULES_ENGINE_INPUTROLES_H

#include "Launch.h"
#include "launchlint/Policy/Roles.h"

namespace launchlint {

/// The role of the input \p S, going by its name and by those of the variables
/// that hold it on the way to \p L. The widest wins. May be null.
const InputRole *roleOfInput(const Term *S, const Launch &L);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_INPUTROLES_H
