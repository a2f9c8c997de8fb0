//===- Dependents.h - Whose launches a file may bear on ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROGRAM_DEPENDENTS_H
#define LAUNCHLINT_LIB_DRIVER_PROGRAM_DEPENDENTS_H

#include "Layout.h"

namespace launchlint {

/// The sources with launches that the code of \p Files may call, directly or
/// not. With \p AsHelpers, also those that may use what that code computes or
/// stores.
std::vector<std::string>
findDependents(NameIndex &Index, Layout &Programs,
               llvm::ArrayRef<const NameIndex::File *> Files, bool AsHelpers);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROGRAM_DEPENDENTS_H
