//===- NameIndex.h - Which files may define or use a name -------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_NAMEINDEX_H
#define LAUNCHLINT_INDEX_NAMEINDEX_H

#include "launchlint/Facts/OtherFiles.h"
#include "launchlint/Index/IncludeGraph.h"
#include "launchlint/Index/NameTable.h"
#include "llvm/ADT/DenseSet.h"

namespace launchlint {

/// An entity in its file.
struct Place {
  const IndexedFile *In;
  const Entity *What;
};

/// Which files of a repository define, declare and mention each name. It errs
/// towards "may", and a parse confirms what it says.
class NameIndex {
public:
  using File = IndexedFile;

  /// \p Members are sorted by path.
  NameIndex(std::vector<const File *> Members, IncludeGraph &Includes);

  llvm::ArrayRef<const File *> files() const { return Files; }
  /// Null for a file that is not under the root, or that is left out.
  const File *find(llvm::StringRef Path) const { return ByPath.lookup(Path); }

  llvm::ArrayRef<Place> definitionsOf(NameHash Name) const {
    return Definitions.lookUp(Name);
  }
  llvm::ArrayRef<Place> declarationsOf(NameHash Name) const {
    return Declarations.lookUp(Name);
  }
  llvm::ArrayRef<Place> mentionsOf(NameHash Name) const {
    return Mentions.lookUp(Name);
  }

  /// Whether \p F is a source or has a launch, or such a file may include it.
  /// Most headers of a vendored library are in no parse.
  bool mayBeParsed(const File &F);

  /// Whether the unit of \p F may declare the \p Name of another file. \p Owner
  /// is its class, or 0.
  bool mayDeclare(const File &F, NameHash Name, NameHash Owner);

  /// Whether the code of \p Unit may expand \p Macro, even by pasting its name
  /// together.
  bool mayExpand(const FileSet &Unit, llvm::StringRef Macro) const;

  /// Whether all the launches of \p Unit lie in templates and macros that only
  /// other templates and macros name, so that none of them is ever used.
  /// \p InFlags are the names that a macro of the command line may stand for.
  bool leavesLaunchesUnused(const FileSet &Unit,
                            llvm::ArrayRef<NameHash> InFlags) const;

  /// The sources that may define \p Function, sorted.
  std::vector<const File *> definersOf(const Signature &Function) const;

  /// Whether \p A and \p B define the template \p Name only for arguments that
  /// are spelled differently, as the files of a list of instances do.
  bool defineOtherInstances(const File &A, const File &B, NameHash Name) const;

  /// Whether \p Variable is a member of a class, and not a static one.
  bool isField(const Signature &Variable) const;

  /// Whether some file looks \p Name up in a shared library.
  bool isLookedUp(NameHash Name) const { return LookedUp.contains(Name); }

  struct User {
    const File *Source;
    /// It names it in a function, and not only in a declaration.
    bool InFunction = false;
    bool InInitializer = false; ///< Of a global.
    /// It does more than define a function of the same name, or call a header's
    /// function that uses the field. Its summaries may then tell of the use.
    bool MayUse = false;
    /// The names by which it gets there: its own, or those of a header's code.
    llvm::SmallVector<NameHash, 1> Through = {};
  };
  /// The sources that may use \p Name, even through the code of a header.
  /// Sorted.
  std::vector<User> usersOf(const Signature &Name);
  /// The same for a function, with the sources that may call it unnamed.
  std::vector<User> callersOf(const Signature &Function);
  /// The code that may paste \p Name together from its two parts.
  std::vector<Place> pastersOf(llvm::StringRef Name) const;

private:
  /// The code that mentions \p Part, and may paste it into a longer name.
  llvm::ArrayRef<Place> pastingMentionsOf(llvm::StringRef Part) const;
  std::vector<User> findUsers(const Signature &Name, bool IsFunction);

  std::vector<const File *> Files;
  IncludeGraph &Includes;
  llvm::StringMap<const File *> ByPath;
  NameTable<Place> Definitions, Declarations, Mentions;
  llvm::DenseSet<NameHash> PastingMacros, LookedUp;
  mutable llvm::DenseMap<NameHash, std::vector<Place>> PastingMentions;
  llvm::DenseMap<std::tuple<const File *, NameHash, NameHash>, bool> Declares;
  std::optional<FileSet> Parsed; ///< See mayBeParsed.
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_NAMEINDEX_H
