//===- ChangeScope.h - The files that a change may bear on ------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_CHANGESCOPE_H
#define LAUNCHLINT_DRIVER_CHANGESCOPE_H

#include "launchlint/Driver/Project.h"
#include "launchlint/Driver/Revision.h"
#include <set>

namespace launchlint {

class Repository;

/// Tells from the index which files need no check, since their launches were
/// judged the same at an earlier revision. In doubt, a file is checked.
class ChangeScope {
public:
  /// It leaves out nothing at first.
  ChangeScope(Project &P, llvm::ArrayRef<std::string> Paths,
              llvm::StringRef CacheDirectory);

  void narrowTo(const Revision &Before);

  /// Takes in each unit that reads one of \p Files. Returns whether any was
  /// left out.
  bool widenTo(const std::set<std::string> &Files);

  const std::set<std::string> &leftOut() const { return LeftOut; }

private:
  void forEachRepository(llvm::function_ref<void(Repository &)> Visit);

  Project &P;
  std::set<std::string> Roots, LeftOut;
  std::string CacheDirectory;
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_CHANGESCOPE_H
