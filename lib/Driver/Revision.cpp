//===- Revision.cpp - The sources as they once were -----------------------===//

#include "launchlint/Driver/Revision.h"
#include "Project/Git.h"
#include "Project/Walk.h"
#include "llvm/ADT/StringExtras.h"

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

Expected<std::map<std::string, std::string>> textsAt(StringRef Revision,
                                                     StringRef Path) {
  std::optional<std::string> Root = repositoryOf(realPath(Path));
  if (!Root)
    return createStringError("'" + Path + "' is in no Git repository");
  Expected<std::string> Commit = findCommit(Revision, *Root);
  if (!Commit)
    return Commit.takeError();

  std::map<std::string, std::string> Texts;
  Expected<std::string> New =
      runGit(*Root, {"ls-files", "-z", "--others", "--exclude-standard"});
  if (!New)
    return New.takeError();
  for (StringRef File : split(*New, '\0'))
    if (kindOf(File) != FileKind::Other)
      Texts[joinPath(*Root, File)];

  // Each change is ":mode mode blob blob status", a path, and for a rename
  // another.
  Expected<std::string> Changes = runGit(
      *Root, {"diff-index", "-z", "--raw", "--find-renames", *Commit, "--"});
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
    bool WasFile = About.front().starts_with(":100");
    if (kindOf(Now) == FileKind::Other || (!WasFile && About.back() != "A"))
      continue;
    std::string &Text = Texts[joinPath(*Root, Now)];
    if (WasFile)
      if (Error E =
              runGit(*Root, {"cat-file", "blob", About[2]}).moveInto(Text))
        return E;
    // The old text of other files includes a header by its old name.
    if (kindOf(Old) == FileKind::Header)
      Texts.try_emplace(joinPath(*Root, Old), Text);
  }
  return Texts;
}

} // namespace launchlint
