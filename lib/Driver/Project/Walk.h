//===- Walk.h - The files under a directory ---------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_WALK_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_WALK_H

#include "launchlint/Report/Report.h"

namespace launchlint {

struct Listing {
  std::vector<std::string> Files; ///< Real paths.
  std::vector<Failure> Unreadable;
};

/// The C, C++ and CUDA files under \p Directory, but for those that Git ignores
/// and those in hidden or linked directories.
Listing listSources(llvm::StringRef Directory);

enum class FileKind { CudaSource, Source, Header, Other };

FileKind kindOf(llvm::StringRef Path);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_WALK_H
