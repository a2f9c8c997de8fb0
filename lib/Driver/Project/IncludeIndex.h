//===- IncludeIndex.h - Who may include a header ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_INCLUDEINDEX_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_INCLUDEINDEX_H

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <string>
#include <vector>

namespace launchlint {

class Project;

/// The files that seem to include each file name. A search of the text is much
/// cheaper than lexing, and leaves few files of a repository to lex.
class IncludeIndex {
public:
  void addDirectory(Project &P, llvm::StringRef Directory);

  /// The files that may include \p Header, directly or not, in no order.
  std::vector<std::string> candidatesFor(llvm::StringRef Header) const;

private:
  void addFile(llvm::StringRef File);

  llvm::StringSet<> Added; ///< Directories and files.
  llvm::StringMap<std::vector<llvm::StringRef>> FilesByIncludedName;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_INCLUDEINDEX_H
