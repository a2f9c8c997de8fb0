//===- ChangeScope.cpp - The files that a change may bear on --------------===//

#include "launchlint/Driver/ChangeScope.h"
#include "launchlint/Index/Dependents.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using sys::path::parent_path;

namespace launchlint {

ChangeScope::ChangeScope(Project &P, ArrayRef<std::string> Paths,
                         StringRef CacheDirectory)
    : P(P), CacheDirectory(CacheDirectory) {
  for (const std::string &Given :
       Paths.empty() ? std::vector<std::string>{"."} : Paths.vec())
    if (std::optional<std::string> Root = repositoryOf(realPath(Given)))
      Roots.insert(*Root);
}

/// Each index is saved when it ends, so the check finds it in the cache.
void ChangeScope::forEachRepository(function_ref<void(Repository &)> Visit) {
  const DiskCache Cache(CacheDirectory);
  const UnsavedTexts None;
  for (const std::string &Root : Roots) {
    Repository R(Root, P, P.disk(), None,
                 CacheDirectory.empty() ? nullptr : &Cache);
    Visit(R);
  }
}

/// The files that may read one of \p Headers though no `#include` names it.
static FileSet findHiddenReaders(Project &P, Repository &R,
                                 const FileSet &Headers) {
  StringSet<> Names;
  for (const IndexedFile *F : Headers)
    Names.insert(sys::path::filename(F->Path));
  FileSet Found;
  for (const IndexedFile *F : R.names().files()) {
    std::optional<Job> J = expectedToOptional(P.jobFor(F->Path));
    if (!J || F->Text.HasComputedInclude ||
        any_of(concat<std::string>(J->Parse.Flags, J->Parse.Models),
               [&](StringRef Word) {
                 return Names.contains(sys::path::filename(Word));
               }))
      Found.insert(F);
  }
  return Found;
}

/// Lexes the files that the walk does not list and that the others include.
static void lexIncluded(Project &P, Repository &R) {
  for (const IndexedFile *F : R.names().files())
    if (std::optional<Job> J = expectedToOptional(P.jobFor(F->Path)))
      R.Includes.addSearchPaths(J->Parse.Flags);
  for (const IndexedFile *F : R.names().files())
    R.Includes.reachOf(*F);
}

/// The old and new texts of what has changed, and the files that read those.
static FileSet findChanged(Project &P, Repository &R, const Revision &Before) {
  IncludeGraph &Includes = R.Includes;
  FileSet Changed;
  for (const auto &[Path, Text] : Before.Texts) {
    const IndexedFile &Old = Includes.versionOf(Path, Text);
    const IndexedFile &New = sys::fs::exists(Path)
                                 ? Includes.file(Path)
                                 : Includes.versionOf(Path, "");
    Changed.insert(&Old);
    Changed.insert(&New);
    // Its other includers now decide a header's launches, or it stands alone.
    for (const IndexedFile *Header : Includes.unitOf(Old))
      if (!Header->Text.Launches.empty() &&
          !Includes.unitOf(New).contains(Header))
        Changed.insert(Header);
    // A `main` makes its directory a program of its own.
    if (Old.hasMain() != New.hasMain())
      for (const IndexedFile *F : R.names().files())
        if (isUnder(F->Path, parent_path(Path)))
          Changed.insert(F);
  }
  const bool HasHeader =
      any_of(make_first_range(Before.Texts), std::not_fn(isSource));
  if (HasHeader)
    lexIncluded(P, R);
  Changed = Includes.possibleIncludersOf(Changed.getArrayRef());
  if (HasHeader)
    Changed.set_union(Includes.possibleIncludersOf(
        findHiddenReaders(P, R, Changed).getArrayRef()));
  return Changed;
}

void ChangeScope::narrowTo(const Revision &Before) {
  if (!Before.Settings.empty())
    return;
  std::vector<std::string> Affected;
  forEachRepository([&](Repository &R) {
    for (const IndexedFile *F : R.names().files())
      LeftOut.insert(F->Path);
    FileSet Changed = findChanged(P, R, Before);
    for (const std::string &Path :
         findDependents(R, Changed.getArrayRef(), Influence::Any).Launchers)
      Changed.insert(&R.Includes.file(Path));
    for (const IndexedFile *F :
         R.Includes.possibleIncludersOf(Changed.getArrayRef()))
      Affected.push_back(F->Path);
  });
  for (const std::string &Path : Affected)
    LeftOut.erase(Path);
}

bool ChangeScope::widenTo(const std::set<std::string> &Files) {
  const size_t Before = LeftOut.size();
  if (Before == 0 || Files.empty())
    return false;
  forEachRepository([&](Repository &R) {
    R.Includes.filesUnder(R.Root);
    for (const std::string &Path : Files)
      for (const IndexedFile *F :
           R.Includes.possibleIncludersOf(&R.Includes.file(Path)))
        LeftOut.erase(F->Path);
  });
  return LeftOut.size() != Before;
}

} // namespace launchlint
