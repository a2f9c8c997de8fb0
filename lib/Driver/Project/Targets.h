//===- Targets.h - From names of targets to profiles ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_TARGETS_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_TARGETS_H

#include "launchlint/Device/Profile.h"
#include <vector>

namespace launchlint {

/// The profiles of \p Names, oldest first and once each. "native" stands for
/// the GPUs of this machine.
llvm::Expected<std::vector<const Profile *>>
resolveTargets(llvm::ArrayRef<std::string> Names);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_TARGETS_H
