//===- DiskCache.h - Bytes kept from one run to the next --------*- C++ -*-===//

#ifndef LAUNCHLINT_SUPPORT_DISKCACHE_H
#define LAUNCHLINT_SUPPORT_DISKCACHE_H

#include "llvm/Support/MemoryBuffer.h"
#include <optional>
#include <string>

namespace launchlint {

constexpr size_t DigestSize = 32;

/// DigestSize characters that stand for \p Bytes.
std::string digest(llvm::StringRef Bytes);

/// A directory of entries that many processes may use at once. An entry that is
/// damaged, or that another build of the program wrote, is a miss.
class DiskCache {
public:
  explicit DiskCache(llvm::StringRef Directory);

  struct Entry {
    llvm::StringRef Bytes;
    std::unique_ptr<llvm::MemoryBuffer> File; ///< Which holds them.
  };

  /// \p Kind is a word for the file's name. \p Key may be any bytes.
  std::optional<Entry> load(llvm::StringRef Kind, llvm::StringRef Key) const;
  void save(llvm::StringRef Kind, llvm::StringRef Key,
            llvm::StringRef Bytes) const;

  /// Now and then, removes the entries that were long unused.
  void prune() const;

private:
  std::string pathFor(llvm::StringRef Kind, llvm::StringRef Key) const;
  std::string checksum(llvm::StringRef Bytes) const;

  std::string Directory;
  std::string Environment;
};

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_DISKCACHE_H
