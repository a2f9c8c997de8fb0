//===- FileDigests.h - What files hold, in a few bytes ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_CACHE_FILEDIGESTS_H
#define LAUNCHLINT_LIB_DRIVER_CACHE_FILEDIGESTS_H

#include "FileMemo.h"

namespace launchlint {

/// Looks at each file once, and reads only those that have changed since an
/// earlier run.
class FileDigests {
public:
  explicit FileDigests(DiskCache Cache) : Cache(std::move(Cache)) {}
  FileDigests(const FileDigests &) = delete;
  FileDigests &operator=(const FileDigests &) = delete;
  ~FileDigests();

  /// \p Root is that of the unit which reads \p File.
  const std::string &of(const std::string &File, llvm::StringRef Root);

private:
  DiskCache Cache;
  llvm::StringMap<FileMemo<std::string>> StoredByRoot;
  llvm::StringMap<std::string> Seen;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_CACHE_FILEDIGESTS_H
