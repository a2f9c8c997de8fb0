//===- Dependents.h - The launches that some code bears on ------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_DEPENDENTS_H
#define LAUNCHLINT_INDEX_DEPENDENTS_H

#include "launchlint/Index/Index.h"

namespace launchlint {

/// How code may bear on a launch in another file. Each includes the one before.
enum class Influence {
  Calls, ///< It calls it, directly or not.
  /// It computes or stores what the launch or a caller of that uses. Code that
  /// launches is seldom such a helper, and its callers lead to every other
  /// launch, so it counts only for its direct callers' own launches.
  Values,
  /// Any other way, as by being one more caller or a namesake. What is found
  /// may then have no launch.
  Any,
};

struct Dependents {
  /// The files with launches, but for those that were asked about. Sorted.
  std::vector<std::string> Launchers;
  /// Those, those files, and the sources through which they call each other.
  std::vector<std::string> OnTheWay;
};

/// The launches on which the code of \p Files may have that \p Kind of
/// influence. It goes by names, and errs towards "may".
Dependents findDependents(Repository &R,
                          llvm::ArrayRef<const IndexedFile *> Files,
                          Influence Kind);

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_DEPENDENTS_H
