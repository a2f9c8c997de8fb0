//===- SourceLinks.h - The links that lead to source files ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_SOURCELINKS_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_SOURCELINKS_H

#include "launchlint/Index/FileTree.h"
#include "llvm/ADT/StringMap.h"
#include <set>

namespace launchlint {

/// \p Path in its real directory, if it is a link to a file in another
/// directory. Otherwise "".
std::string asLink(llvm::StringRef Path);

/// The names under which the user asked to check each source. A file is known
/// by its real path, but a compiler that is given a link to it looks for its
/// includes beside the link.
class SourceLinks {
public:
  void add(llvm::StringRef Path);
  void addListing(llvm::StringRef Directory, const Listing &Found);

  /// The links to \p File, and "" for the file itself if that was asked for or
  /// has no link.
  std::set<std::string> to(llvm::StringRef File) const;

private:
  llvm::StringMap<std::set<std::string>> ByTarget;
  std::vector<std::string> Directories;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_SOURCELINKS_H
