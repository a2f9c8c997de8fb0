//===- UncheckedLaunch.h - The rule unchecked-launch ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_UNCHECKEDLAUNCH_H
#define LAUNCHLINT_LIB_RULES_UNCHECKEDLAUNCH_H

#include "launchlint/Analysis/LaunchFact.h"
#include "launchlint/Rules/Finding.h"

namespace launchlint {

/// Adds a finding for each launch whose error is read on none of the paths that
/// are \p Reachable.
void addUncheckedLaunches(llvm::ArrayRef<const LaunchFact *> Reachable,
                          llvm::ArrayRef<LaunchSite> Sites,
                          std::vector<Finding> &Findings);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_UNCHECKEDLAUNCH_H
