//===- Revision.cpp - The sources as they once were -----------------------===//

#include "launchlint/Driver/Revision.h"
#include "launchlint/Driver/Settings.h"
#include "launchlint/Frontend/Scan.h"
#include "launchlint/Index/FileTree.h"
#include "launchlint/Index/Git.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace launchlint {

static Expected<std::string> findCommit(StringRef Revision, StringRef Root) {
  Expected<std::string> Shallow =
      runGit(Root, {"rev-parse", "--is-shallow-repository"});
  if (!Shallow)
    return Shallow.takeError();
  auto Commit = askGit(Root, {"rev-parse", "--verify", "-q", "--end-of-options",
                              (Revision + "^{commit}").str()});
  if (!Commit)
    return Commit.takeError();
  if (*Commit)
    return StringRef(**Commit).trim().str();
  return createStringError(
      "this repository has no revision '" + Revision + "'" +
      (StringRef(*Shallow).starts_with("true")
           ? ": it is a shallow clone, so fetch the revision first, as with "
             "'git fetch --unshallow'"
           : ""));
}

/// Makes the sources or the settings at or under \p Path count as new.
static void addAsNew(StringRef Path, Revision &Before) {
  if (isSettingsFile(Path))
    Before.Settings[sys::path::parent_path(Path).str()];
  else if (sys::fs::is_regular_file(Path))
    Before.Texts[Path.str()];
  else
    for (const std::string &File : listSources(Path).Files)
      Before.Texts[File];
}

namespace {

/// Adds the changes of one repository and of its submodules to a Revision.
class ChangeReader {
public:
  ChangeReader(StringRef Root, Revision &Before) : Root(Root), Before(Before) {}

  Error read(StringRef Name);

private:
  /// A line of `git diff-index --raw`, with absolute paths.
  struct Change {
    StringRef OldMode, NewMode, OldObject;
    std::string OldPath, NewPath;
  };
  static constexpr StringLiteral SubmoduleMode = "160000", LinkMode = "120000";

  bool matters(StringRef File) const;
  Error readUntracked();
  Error listSubmodules();
  Error readChanges(StringRef Commit);
  Error add(const Change &C);

  StringRef Root;
  Revision &Before;
  std::string Includes; ///< Each `#include` of the repository.
  /// The commit that each submodule was at, by its path.
  std::map<std::string, std::string> Submodules;
};

} // namespace

bool ChangeReader::matters(StringRef File) const {
  StringRef Name = sys::path::filename(File);
  return kindOf(File) != FileKind::Other || isSettingsFile(File) ||
         (Name.contains('.') && StringRef(Includes).contains(Name));
}

Error ChangeReader::readUntracked() {
  Expected<std::string> Files =
      runGit(Root, {"ls-files", "-z", "--others", "--exclude-standard"});
  if (!Files)
    return Files.takeError();
  for (StringRef File : split(*Files, '\0'))
    if (matters(File) || File.ends_with("/"))
      addAsNew(joinPath(Root, File.rtrim('/')), Before);
  return Error::success();
}

/// Each submodule is asked itself, since several settings keep Git from saying
/// that one has changed.
Error ChangeReader::listSubmodules() {
  Expected<std::string> Index = runGit(Root, {"ls-files", "-z", "--stage"});
  if (!Index)
    return Index.takeError();
  for (StringRef Entry : split(*Index, '\0'))
    if (Entry.starts_with(SubmoduleMode))
      Submodules[joinPath(Root, Entry.split('\t').second)] = "HEAD";
  return Error::success();
}

Error ChangeReader::add(const Change &C) {
  if (C.NewMode == SubmoduleMode && C.OldMode == SubmoduleMode) {
    Submodules[C.NewPath] = C.OldObject;
    return Error::success();
  }
  if (C.NewMode == SubmoduleMode || C.NewMode == LinkMode) {
    Submodules.erase(C.NewPath);
    if (matters(C.NewPath) || sys::fs::is_directory(C.NewPath))
      for (const std::string &Name : {C.NewPath, realPath(C.NewPath)})
        addAsNew(Name, Before);
    return Error::success();
  }
  if (!matters(C.OldPath) && !matters(C.NewPath))
    return Error::success();

  std::optional<std::string> Text;
  if (C.OldMode.starts_with("100"))
    if (Error E =
            runGit(Root, {"cat-file", "blob", C.OldObject}).moveInto(Text))
      return E;
  if (C.OldPath != C.NewPath)
    Before.FormerPaths[C.NewPath] = C.OldPath;
  if (isSettingsFile(C.OldPath) && Text)
    Before.Settings[sys::path::parent_path(C.OldPath).str()] = Text;
  if (isSettingsFile(C.NewPath))
    addAsNew(C.NewPath, Before);
  else
    Before.Texts[C.NewPath] = Text.value_or("");
  // The old text of other files includes a header by its old name.
  if (kindOf(C.OldPath) == FileKind::Header)
    Before.Texts.try_emplace(C.OldPath, Text.value_or(""));
  return Error::success();
}

Error ChangeReader::readChanges(StringRef Commit) {
  Expected<std::string> Changes =
      runGit(Root, {"diff-index", "-z", "--raw", "--find-renames",
                    "--ignore-submodules=dirty", Commit, "--"});
  if (!Changes)
    return Changes.takeError();
  // Each change is ":mode mode blob blob status", a path, and for a rename
  // another.
  for (StringRef Rest = *Changes; !Rest.empty();) {
    auto Next = [&] {
      StringRef Field;
      std::tie(Field, Rest) = Rest.split('\0');
      return Field;
    };
    SmallVector<StringRef> About;
    Next().drop_front().split(About, ' ');
    StringRef Old = Next(), Now = About.back().starts_with("R") ? Next() : Old;
    if (Error E = add({About[0], About[1], About[2], joinPath(Root, Old),
                       joinPath(Root, Now)}))
      return E;
  }
  return Error::success();
}

Error ChangeReader::read(StringRef Name) {
  Expected<std::string> Commit = findCommit(Name, Root);
  if (!Commit)
    return Commit.takeError();
  auto Found = askGit(Root, {"grep", "-h", "-I", "--untracked",
                             "--no-recurse-submodules", "-E",
                             "^[[:space:]]*#[[:space:]]*include"});
  if (!Found)
    return Found.takeError();
  Includes = Found->value_or("");

  if (Error E = readUntracked())
    return E;
  if (Error E = listSubmodules())
    return E;
  if (Error E = readChanges(*Commit))
    return E;
  for (const auto &[Path, Was] : Submodules)
    if (repositoryOf(Path) == Path)
      if (Error E = ChangeReader(Path, Before).read(Was))
        return createFileError(Path, std::move(E));
  return Error::success();
}

/// Whether a check of \p Paths comes upon \p File in one of their directories.
static bool isWalked(StringRef File, ArrayRef<std::string> Paths) {
  return kindOf(File) != FileKind::Other &&
         any_of(Paths, [&](StringRef Directory) {
           StringRef Below =
               relativeTo(sys::path::parent_path(File), Directory);
           return File != Directory && isUnder(File, Directory) &&
                  (sys::path::parent_path(File) == Directory ||
                   (!Below.starts_with(".") && !Below.contains("/.")));
         });
}

/// Whether the old text of the file that moved from \p Old to \p New would now
/// include another header than it did.
static bool meetsOtherHeaders(StringRef Old, const std::string &New,
                              const Revision &Before) {
  auto IsOther = [&](const ScannedInclude &Include) {
    auto Beside = [&](StringRef File) {
      return realPath(joinPath(sys::path::parent_path(File), Include.Spelling));
    };
    const std::string Was = Beside(Old), Is = Beside(New);
    auto Former = Before.FormerPaths.find(Is);
    return !Include.IsAngled && Was != Is && sys::fs::exists(Is) &&
           (sys::fs::exists(Was) || Before.Texts.count(Was)) &&
           (Former == Before.FormerPaths.end() || Former->second != Was);
  };
  return any_of(scanText(New, Before.Texts.at(New)).Includes, IsOther);
}

Expected<Revision> Revision::read(StringRef Name, ArrayRef<std::string> Paths) {
  std::set<std::string> Roots;
  std::vector<std::string> RealPaths;
  Revision Before;
  for (const std::string &Given :
       Paths.empty() ? std::vector<std::string>{"."} : Paths.vec()) {
    const std::string &Path = RealPaths.emplace_back(realPath(Given));
    std::optional<std::string> Root = repositoryOf(Path);
    if (!Root)
      return createStringError("'" + Given + "' is in no Git repository");
    if (Roots.insert(*Root).second)
      if (Error E = ChangeReader(*Root, Before).read(Name))
        return E;
    auto Ignored = askGit(*Root, {"check-ignore", "-q", "--", Path});
    if (!Ignored)
      return Ignored.takeError();
    if (*Ignored)
      addAsNew(Path, Before);
  }

  // A file is new if it was not checked where it was, or if its old text would
  // mean something else where it is.
  for (const auto &[New, Old] : Before.FormerPaths)
    if (Before.Texts.count(New) &&
        ((isWalked(New, RealPaths) && !isWalked(Old, RealPaths)) ||
         meetsOtherHeaders(Old, New, Before)))
      Before.Texts[New].clear();
  return Before;
}

} // namespace launchlint
