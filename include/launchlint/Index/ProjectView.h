//===- ProjectView.h - What the index needs of the settings -----*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_PROJECTVIEW_H
#define LAUNCHLINT_INDEX_PROJECTVIEW_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace launchlint {

/// What the settings and the compile database say about a file. All paths are
/// as realPath gives them.
class ProjectView {
public:
  virtual ~ProjectView() = default;

  /// The top of the repository or project that holds \p Directory.
  virtual std::string rootOf(llvm::StringRef Directory) = 0;

  /// Whether \p File is excluded, or lies under settings that cannot be read.
  virtual bool isLeftOut(llvm::StringRef File) = 0;

  /// Whether the compile database has an entry of its own for \p File.
  virtual bool isCompiled(llvm::StringRef File) = 0;

  /// The object file that that entry makes, or "".
  virtual llvm::StringRef objectOf(llvm::StringRef File) = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_PROJECTVIEW_H
