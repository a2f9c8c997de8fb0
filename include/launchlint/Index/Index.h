//===- Index.h - All that is known of the files before a parse --*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_INDEX_H
#define LAUNCHLINT_INDEX_INDEX_H

#include "launchlint/Index/BuildFiles.h"
#include "launchlint/Index/NameIndex.h"
#include "launchlint/Index/NonSourceFiles.h"
#include "launchlint/Index/ProgramLayout.h"

namespace launchlint {

/// The index of the files under one root.
class Repository {
public:
  Repository(llvm::StringRef Root, ProjectView &Project, FileTree &Disk,
             const UnsavedTexts &Unsaved, const DiskCache *Cache)
      : Root(Root), Includes(Root, Disk, Unsaved, Cache),
        NonSources(Root, Disk, Cache), Project(Project), Disk(Disk),
        Cache(Cache) {}

  /// The first call of one of these two lexes all the files.
  NameIndex &names();
  ProgramLayout &programs();

  /// The build file that leaves out the code of \p File, or "" if something may
  /// compile it.
  llvm::StringRef buildFileWithout(llvm::StringRef File);

  const std::string Root;
  IncludeGraph Includes;
  NonSourceFiles NonSources;

private:
  ProjectView &Project;
  FileTree &Disk;
  const DiskCache *Cache;
  std::optional<BuildFiles> Builds;
  std::optional<NameIndex> Names;
  std::optional<ProgramLayout> Programs;
};

/// It looks at each file once, so it serves one run.
class Index {
public:
  /// \p Cache may be null.
  Index(ProjectView &Project, FileTree &Disk, const UnsavedTexts &Unsaved,
        const DiskCache *Cache)
      : Project(Project), Disk(Disk), Unsaved(Unsaved), Cache(Cache) {}

  Repository &around(llvm::StringRef File);

private:
  ProjectView &Project;
  FileTree &Disk;
  const UnsavedTexts &Unsaved;
  const DiskCache *Cache;
  llvm::StringMap<Repository> ByRoot;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_INDEX_H
