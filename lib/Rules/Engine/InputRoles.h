//===- InputRoles.h - What an input counts ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_INPUTROLES_H
#define LAUNCHLINT_LIB_RULES_ENGINE_INPUTROLES_H

#include "Launch.h"
#include "launchlint/Policy/Roles.h"

namespace launchlint {

/// The name of the input \p S, and then those of the variables that hold it on
/// the way to \p L: always, or in the branches that \p Values take.
llvm::SmallVector<llvm::StringRef>
namesOfInput(const Term *S, const Launch &L,
             const Assignment &Values = Assignment());

/// The role of \p S, going by those names. The widest wins. May be null.
const InputRole *roleOfInput(const Term *S, const Launch &L,
                             const Assignment &Values = Assignment());

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_INPUTROLES_H
