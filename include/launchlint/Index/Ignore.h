//===- Ignore.h - Patterns as in .gitignore ---------------------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_IGNORE_H
#define LAUNCHLINT_INDEX_IGNORE_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace launchlint {

class IgnoreList {
public:
  /// Adds a line of a `.gitignore` in \p Directory. Later lines win.
  void add(llvm::StringRef Line, llvm::StringRef Directory);

  /// Adds each line of \p File, if there is such a file.
  void addFile(llvm::StringRef File, llvm::StringRef Directory);

  /// Whether \p Path itself is ignored, whatever holds for its directories.
  bool matches(llvm::StringRef Path, bool IsDirectory) const;

  /// Whether \p Path or a directory above it is ignored.
  bool covers(llvm::StringRef Path, bool IsDirectory) const;

private:
  struct Pattern {
    std::string Directory;
    std::vector<std::string> Parts; ///< A glob for each name, or "**".
    bool Negated = false;
    bool DirectoriesOnly = false;
  };
  std::vector<Pattern> Patterns;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_IGNORE_H
