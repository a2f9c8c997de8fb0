//===- FileMemo.h - What a file's text came to last time --------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_FILEMEMO_H
#define LAUNCHLINT_INDEX_FILEMEMO_H

#include "launchlint/Support/Archive.h"
#include "launchlint/Support/DiskCache.h"
#include "launchlint/Support/Files.h"
#include <ctime>
#include <sys/stat.h>

namespace launchlint {

/// Keeps a record for each of many files in one entry of the cache, so that
/// those which have not changed are not read. It looks at each file once, so it
/// serves one run.
template <typename Record> class FileMemo {
public:
  /// \p Cache may be null.
  FileMemo(const DiskCache *Cache, llvm::StringRef Kind, llvm::StringRef Root)
      : Cache(Cache), Kind(Kind), Root(Root) {
    if (auto Found = Cache ? Cache->load(Kind, Root) : std::nullopt)
      Stored = fromBytes<Table>(Found->Bytes).value_or(Table());
  }
  FileMemo(const FileMemo &) = delete;
  FileMemo &operator=(const FileMemo &) = delete;
  ~FileMemo() {
    if (Cache && HasChanged)
      Cache->save(Kind, Root, toBytes(Stored));
  }

  /// The record that \p Make makes of the text of \p Path. It lasts as long as
  /// this object. Null if the file cannot be read.
  const Record *get(const std::string &Path,
                    llvm::function_ref<Record(llvm::StringRef)> Make) {
    auto [It, IsNew] = Seen.try_emplace(Path);
    if (!IsNew)
      return It->second;
    auto &[Stamp, Made] = Stored[Path];
    if (std::string Now = stampOf(Path); Now.empty() || Now != Stamp) {
      auto Buffer = llvm::expectedToOptional(readFile(Path));
      if (!Buffer)
        return nullptr;
      HasChanged |= !Now.empty();
      Stamp = std::move(Now);
      Made = Make((*Buffer)->getBuffer());
    }
    return It->second = &Made;
  }

private:
  using Table = std::map<std::string, std::pair<std::string, Record>>;

  /// Changes when \p Path does. Empty if it has changed too lately to tell that
  /// from a further change.
  static std::string stampOf(const std::string &Path) {
    struct stat Status;
    if (stat(Path.c_str(), &Status) != 0 ||
        Status.st_ctim.tv_sec + 1 >= std::time(nullptr))
      return "";
    return toBytes(Status.st_ino, Status.st_size, Status.st_ctim.tv_sec,
                   Status.st_ctim.tv_nsec);
  }

  const DiskCache *Cache;
  std::string Kind, Root;
  Table Stored;
  llvm::StringMap<const Record *> Seen;
  bool HasChanged = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_FILEMEMO_H
