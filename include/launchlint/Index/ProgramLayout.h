//===- ProgramLayout.h - Which files belong to one program ------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_PROGRAMLAYOUT_H
#define LAUNCHLINT_INDEX_PROGRAMLAYOUT_H

#include "launchlint/Index/IncludeGraph.h"
#include "launchlint/Index/ProjectView.h"
#include "llvm/ADT/StringSet.h"

namespace launchlint {

/// A repository can hold many programs that use the same names. This tells them
/// apart by the compile database, by where each `main` lies, and by nearness.
class ProgramLayout {
public:
  using File = IndexedFile;
  /// Of the definitions that a file could mean, the one with the greatest is
  /// meant.
  using Nearness = std::tuple<bool, size_t, size_t>;

  ProgramLayout(llvm::ArrayRef<const File *> Files, IncludeGraph &Includes,
                ProjectView &Project);

  /// Whether \p User could be linked with \p Definer.
  bool mayLink(const File &User, const File &Definer);
  Nearness nearness(llvm::StringRef User, llvm::StringRef Definer);

  /// Whether \p Caller lies among the tests or examples of \p Callee.
  static bool isSample(llvm::StringRef Caller, llvm::StringRef Callee);

private:
  /// The nearest directory at or above \p F that holds a `main`, or "".
  llvm::StringRef programOf(const File &F) const;

  IncludeGraph &Includes;
  ProjectView &Project;
  llvm::StringSet<> ProgramDirectories;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_PROGRAMLAYOUT_H
