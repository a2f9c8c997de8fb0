//===- Dependents.h - Whose launches a file may bear on ---------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_DEPENDENTS_H
#define LAUNCHLINT_INDEX_DEPENDENTS_H

#include "launchlint/Index/Index.h"

namespace launchlint {

struct Dependents {
  /// The sources with launches, but for the files that were asked about.
  std::vector<std::string> Launchers;
  /// Those, those files, and the sources through which they call each other.
  std::vector<std::string> OnTheWay;
};

/// The launches that the code of \p Files may call, directly or not. With \p
/// AsHelpers, also those that may use what that code computes or stores.
Dependents findDependents(Repository &R,
                          llvm::ArrayRef<const IndexedFile *> Files,
                          bool AsHelpers);

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_DEPENDENTS_H
