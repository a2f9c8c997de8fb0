//===- Database.h - A compile_commands.json ---------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_DATABASE_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_DATABASE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <string>
#include <vector>

namespace launchlint {

class Database {
public:
  struct Entry {
    std::string Directory;
    std::string File;
    /// An entry has one of these two.
    std::vector<std::string> Arguments;
    std::string Command;

    std::vector<std::string> words() const;
  };

  /// \p Path is the file, or the directory that holds it.
  static llvm::Expected<Database> read(llvm::StringRef Path);

  /// The database in one of the usual places of \p Directory, or nothing.
  static std::string findIn(llvm::StringRef Directory);

  /// The entries for \p File. One without any borrows those of a CUDA source in
  /// the nearest directory at or above it.
  llvm::ArrayRef<Entry> lookup(llvm::StringRef File) const;

  /// By the real path of the file.
  const std::map<std::string, std::vector<Entry>> &entries() const {
    return Entries;
  }

private:
  std::map<std::string, std::vector<Entry>> Entries;
  std::map<std::string, std::string> CudaSourceByDirectory;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_DATABASE_H
