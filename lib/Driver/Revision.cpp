//===- Revision.cpp - The sources as they once were -----------------------===//

#include "launchlint/Driver/Revision.h"
#include "Project/Git.h"
#include "Project/Walk.h"
#include "launchlint/Driver/Settings.h"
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
  if (auto Commit = expectedToOptional(
          runGit(Root, {"rev-parse", "--verify", "--end-of-options",
                        (Revision + "^{commit}").str()})))
    return StringRef(*Commit).trim().str();
  return createStringError(
      "this repository has no revision '" + Revision + "'" +
      (StringRef(*Shallow).starts_with("true")
           ? ": it is a shallow clone, so fetch the revision first, as with "
             "'git fetch --unshallow'"
           : ""));
}

using Texts = std::map<std::string, std::string>;

/// Makes the sources at or under \p Path count as new.
static void addAsNew(StringRef Path, Texts &Before) {
  if (sys::fs::is_regular_file(Path))
    Before[Path.str()];
  else
    for (const std::string &File : listSources(Path).Files)
      Before[File];
}

static Error addChanges(StringRef Revision, StringRef Root, Texts &Before) {
  Expected<std::string> Commit = findCommit(Revision, Root);
  if (!Commit)
    return Commit.takeError();
  // It fails if it finds nothing.
  const std::string Includes =
      expectedToOptional(runGit(Root, {"grep", "-h", "-I", "--untracked", "-E",
                                       "^[[:space:]]*#[[:space:]]*include"}))
          .value_or("");
  auto Matters = [&](StringRef File) {
    StringRef Name = sys::path::filename(File);
    return kindOf(File) != FileKind::Other || Name == SettingsFileName ||
           Name == ShortSettingsFileName ||
           (Name.contains('.') && StringRef(Includes).contains(Name));
  };

  Expected<std::string> New =
      runGit(Root, {"ls-files", "-z", "--others", "--exclude-standard"});
  if (!New)
    return New.takeError();
  for (StringRef File : split(*New, '\0'))
    if (Matters(File) || File.ends_with("/"))
      addAsNew(joinPath(Root, File.rtrim('/')), Before);

  // Each change is ":mode mode blob blob status", a path, and for a rename
  // another.
  Expected<std::string> Changes = runGit(
      Root, {"diff-index", "-z", "--raw", "--find-renames", *Commit, "--"});
  if (!Changes)
    return Changes.takeError();
  for (StringRef Rest = *Changes; !Rest.empty();) {
    auto Next = [&] {
      StringRef Field;
      std::tie(Field, Rest) = Rest.split('\0');
      return Field;
    };
    SmallVector<StringRef> About;
    Next().split(About, ' ');
    StringRef Old = Next(), Now = About.back().starts_with("R") ? Next() : Old;
    const std::string Path = joinPath(Root, Now);
    constexpr StringRef Submodule = "160000", Link = "120000";
    if (About[1] == Submodule && About[0].ends_with(Submodule)) {
      if (repositoryOf(Path) == Path)
        if (Error E = addChanges(About[2], Path, Before))
          return createFileError(Path, std::move(E));
    } else if (About[1] == Submodule || About[1] == Link) {
      if (Matters(Now) || sys::fs::is_directory(Path))
        for (const std::string &Name : {Path, realPath(Path)})
          addAsNew(Name, Before);
    } else if (Matters(Now)) {
      std::string &Text = Before[Path];
      if (About[0].starts_with(":100"))
        if (Error E =
                runGit(Root, {"cat-file", "blob", About[2]}).moveInto(Text))
          return E;
      // The old text of other files includes a header by its old name.
      if (kindOf(Old) == FileKind::Header)
        Before.try_emplace(joinPath(Root, Old), Text);
    }
  }
  return Error::success();
}

Expected<Texts> textsAt(StringRef Revision, ArrayRef<std::string> Paths) {
  std::set<std::string> Roots;
  Texts Before;
  for (const std::string &Given :
       Paths.empty() ? std::vector<std::string>{"."} : Paths.vec()) {
    std::string Path = realPath(Given);
    std::optional<std::string> Root = repositoryOf(Path);
    if (!Root)
      return createStringError("'" + Given + "' is in no Git repository");
    if (expectedToOptional(runGit(*Root, {"check-ignore", "-q", "--", Path})))
      addAsNew(Path, Before);
    if (Roots.insert(*Root).second)
      if (Error E = addChanges(Revision, *Root, Before))
        return E;
  }
  return Before;
}

} // namespace launchlint
