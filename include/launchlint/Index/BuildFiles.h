//===- BuildFiles.h - Which sources the build leaves out --------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_BUILDFILES_H
#define LAUNCHLINT_INDEX_BUILDFILES_H

#include "launchlint/Index/IncludeGraph.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/GlobPattern.h"

namespace launchlint {

/// The sources that the build's files and the scripts under one root name or
/// gather. No such file is parsed, so it errs towards "built".
class BuildFiles {
public:
  /// \p Cache may be null.
  BuildFiles(llvm::StringRef Root, FileTree &Disk, const DiskCache *Cache);

  /// The build file above the CUDA source \p Path that lists others by name, if
  /// no file names or gathers this one. Otherwise "".
  llvm::StringRef listWithout(llvm::StringRef Path) const;

private:
  size_t AboveRoot;        ///< The length of the path of the root's parent.
  llvm::StringSet<> Texts; ///< Of the patterns, which point into them.
  /// Each way to write a source's path, as a glob, by the last part of that.
  llvm::StringMap<std::vector<llvm::GlobPattern>> ByFileName;
  std::vector<llvm::GlobPattern> Wildcards;
  std::vector<std::string> Lists;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_BUILDFILES_H
