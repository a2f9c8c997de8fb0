//===- IncludeGraph.h - Which files include which ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_INCLUDEGRAPH_H
#define LAUNCHLINT_INDEX_INCLUDEGRAPH_H

#include "launchlint/Index/FileMemo.h"
#include "launchlint/Index/FileTree.h"
#include "launchlint/Index/LexedFile.h"
#include "llvm/ADT/SetVector.h"
#include <set>

namespace launchlint {

/// Text by absolute path, read in place of the files.
using UnsavedTexts = std::map<std::string, std::string>;

/// A source or a header.
struct IndexedFile {
  std::string Path;
  bool IsSource;
  const LexedFile &Text;

  bool hasMain() const { return IsSource && Text.HasMain; }
};

using FileSet = llvm::SetVector<const IndexedFile *>;

/// The files of one repository, and those that they include. Each is lexed when
/// it is first needed. Every branch of an `#if` counts.
class IncludeGraph {
public:
  /// \p Cache may be null.
  IncludeGraph(llvm::StringRef Root, FileTree &Disk,
               const UnsavedTexts &Unsaved, const DiskCache *Cache)
      : Root(Root), Disk(Disk), Unsaved(Unsaved), Cache(Cache) {}

  /// The file at the real path \p Path.
  const IndexedFile &file(llvm::StringRef Path);

  /// Another text of the file at \p Path, which no file includes.
  const IndexedFile &versionOf(llvm::StringRef Path, llvm::StringRef Text);

  /// The sources and headers under \p Directory, saved or not, but for
  /// those that \p IsLeftOut. Sorted.
  std::vector<const IndexedFile *>
  filesUnder(llvm::StringRef Directory,
             llvm::function_ref<bool(llvm::StringRef)> IsLeftOut = {});

  /// \p F and all that it includes, if each include means the nearest file of
  /// that name. This does not depend on any flags.
  const FileSet &unitOf(const IndexedFile &F);

  /// Whether \p Unit has \p F, or flags could lead one of its includes to that
  /// header in place of another with the same name. With \p OrLack, a missing
  /// header of that name counts too, since the build may copy it elsewhere.
  bool mayInclude(const FileSet &Unit, const IndexedFile &F, bool OrLack);

  /// \p Tops, and the files that they may include in that way, at any depth.
  FileSet possiblyIncludedBy(llvm::ArrayRef<const IndexedFile *> Tops);

  /// Takes the include paths from \p Flags, for reachOf.
  void addSearchPaths(llvm::ArrayRef<std::string> Flags);

  /// As unitOf, with what any of the search paths may lead to. So it has each
  /// file that a parse reads, and maybe more.
  FileSet reachOf(const IndexedFile &F);

  /// The files lexed so far that include one with the file name of \p Path.
  llvm::ArrayRef<const IndexedFile *>
  includersByName(llvm::StringRef Path) const;
  /// \p Included and such includers of them, at any depth. Whatever the flags
  /// are, no other file includes one.
  FileSet
  possibleIncludersOf(llvm::ArrayRef<const IndexedFile *> Included) const;

private:
  using Edges =
      llvm::DenseMap<const IndexedFile *, std::vector<const IndexedFile *>>;

  const LexedFile &lex(const std::string &Path);
  const IndexedFile *findNearest(llvm::StringRef Spelling,
                                 llvm::StringRef Directory);
  llvm::ArrayRef<const IndexedFile *>
  findOnSearchPaths(llvm::StringRef Spelling);
  llvm::ArrayRef<const IndexedFile *> includesOf(const IndexedFile &F,
                                                 bool WithSearchPaths);
  /// \p Spelling ends with the file name of \p F.
  bool mayMean(llvm::StringRef Spelling, const IndexedFile &Includer,
               const IndexedFile &F, bool OrLack);
  FileSet closureOf(const IndexedFile &F, bool WithSearchPaths);

  std::string Root;
  FileTree &Disk;
  const UnsavedTexts &Unsaved;
  const DiskCache *Cache;
  std::optional<FileMemo<LexedFile>> Saved;
  std::deque<LexedFile> NotSaved; ///< Of unsaved and unreadable files.
  llvm::StringMap<IndexedFile> Files;
  std::deque<IndexedFile> Versions;
  llvm::StringMap<std::vector<const IndexedFile *>> IncludersByName;

  /// By the includer's directory, a null, and the spelling.
  llvm::StringMap<const IndexedFile *> Nearest;
  std::set<std::string> SearchPaths;
  llvm::StringMap<std::vector<const IndexedFile *>> OnSearchPaths;
  Edges NearestIncludes, PossibleIncludes;
  llvm::DenseMap<const IndexedFile *, std::unique_ptr<FileSet>> Units;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_INCLUDEGRAPH_H
