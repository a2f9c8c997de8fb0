//===- RealPaths.h - Resolves each link once --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_REALPATHS_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_REALPATHS_H

#include "llvm/ADT/StringMap.h"
#include <string>

namespace launchlint {

/// `realPath` asks the system about every directory on the way, and a run asks
/// for thousands of paths that share theirs.
class RealPaths {
public:
  /// What `realPath` gave when \p Path and its directories were first met.
  const std::string &of(llvm::StringRef Path);

private:
  llvm::StringMap<std::string> Known;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_REALPATHS_H
