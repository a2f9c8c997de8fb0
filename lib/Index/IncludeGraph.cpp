//===- IncludeGraph.cpp - The lexed files, and which includes which -------===//

#include "launchlint/Index/IncludeGraph.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {

/// An include may be spelled as on Windows.
static StringRef fileNameOf(StringRef Path) {
  return Path.substr(Path.find_last_of("/\\") + 1);
}

const LexedFile &IncludeGraph::lex(const std::string &Path) {
  if (auto It = Unsaved.find(Path); It != Unsaved.end())
    return NotSaved.emplace_back(lexFile(Path, It->second));
  if (!Saved)
    Saved.emplace(Cache, "lexed", Root);
  if (const LexedFile *Found =
          Saved->get(Path, [&](StringRef Text) { return lexFile(Path, Text); }))
    return *Found;
  LexedFile &Unreadable = NotSaved.emplace_back();
  Unreadable.Problem = toString(readFile(Path).takeError());
  Unreadable.MayLaunch = true;
  return Unreadable;
}

const IndexedFile &IncludeGraph::file(StringRef Path) {
  if (auto It = Files.find(Path); It != Files.end())
    return It->second;
  assert(sys::path::is_absolute(Path) && "a file is known by its real path");
  IndexedFile New = {Path.str(), isSource(Path), lex(Path.str())};
  const IndexedFile &F = Files.try_emplace(Path, std::move(New)).first->second;
  for (StringRef Spelling : F.Text.Includes)
    IncludersByName[fileNameOf(Spelling)].push_back(&F);
  return F;
}

const IndexedFile &IncludeGraph::versionOf(StringRef Path, StringRef Text) {
  return Versions.emplace_back(IndexedFile{
      Path.str(), isSource(Path), NotSaved.emplace_back(lexFile(Path, Text))});
}

std::vector<const IndexedFile *>
IncludeGraph::filesUnder(StringRef Directory,
                         function_ref<bool(StringRef)> IsLeftOut) {
  const std::vector<std::string> &Listed = Disk.sourcesUnder(Directory).Files;
  std::set<StringRef> Paths(Listed.begin(), Listed.end());
  for (const std::string &Path : make_first_range(Unsaved))
    if (isUnder(Path, Directory) && kindOf(Path) != FileKind::Other)
      Paths.insert(Path);
  std::vector<const IndexedFile *> Found;
  for (StringRef Path : Paths)
    if (!IsLeftOut || !IsLeftOut(Path))
      Found.push_back(&file(Path));
  return Found;
}

ArrayRef<const IndexedFile *>
IncludeGraph::includersByName(StringRef Path) const {
  auto It = IncludersByName.find(fileNameOf(Path));
  if (It == IncludersByName.end())
    return {};
  return It->second;
}

FileSet IncludeGraph::possibleIncludersOf(
    ArrayRef<const IndexedFile *> Included) const {
  FileSet Found(Included.begin(), Included.end());
  for (size_t I = 0; I < Found.size(); ++I)
    Found.set_union(includersByName(Found[I]->Path));
  return Found;
}

void IncludeGraph::addSearchPaths(ArrayRef<std::string> Flags) {
  for (size_t I = 0; I < Flags.size(); ++I) {
    StringRef Path = Flags[I];
    if (!Path.consume_front("-I") && !Path.consume_front("-iquote"))
      continue;
    if (Path.empty() && I + 1 < Flags.size())
      Path = Flags[++I];
    // The toolkit's headers have launches of their own, which are not checked.
    if (!SearchPaths.count(Path.str()) &&
        !sys::fs::exists(joinPath(Path, "cuda_runtime_api.h"))) {
      SearchPaths.insert(Path.str());
      OnSearchPaths.clear();
      PossibleIncludes.clear();
    }
  }
}

ArrayRef<const IndexedFile *>
IncludeGraph::findOnSearchPaths(StringRef Spelling) {
  auto [It, IsNew] = OnSearchPaths.try_emplace(Spelling);
  if (IsNew)
    for (const std::string &Directory : SearchPaths)
      if (std::string Path = joinPath(Directory, Spelling);
          sys::fs::is_regular_file(Path))
        It->second.push_back(&file(Disk.realPathOf(Path)));
  return It->second;
}

const IndexedFile *IncludeGraph::findNearest(StringRef Spelling,
                                             StringRef Directory) {
  auto [It, IsNew] =
      Nearest.try_emplace((Directory + Twine('\0') + Spelling).str());
  if (!IsNew)
    return It->second;
  std::string Path = joinPath(Directory, Spelling);
  if (Files.contains(Path))
    return It->second = &file(Path);
  if (!sys::fs::is_regular_file(Path) &&
      (Unsaved.empty() || !Unsaved.count(realPath(Path))))
    Path = Disk.headersUnder(Root).find(Spelling, Directory);
  return It->second = Path.empty() ? nullptr : &file(Disk.realPathOf(Path));
}

ArrayRef<const IndexedFile *> IncludeGraph::includesOf(const IndexedFile &F,
                                                       bool WithSearchPaths) {
  auto [It, IsNew] =
      (WithSearchPaths ? PossibleIncludes : NearestIncludes).try_emplace(&F);
  if (!IsNew)
    return It->second;
  for (StringRef Spelling : F.Text.Includes) {
    if (WithSearchPaths)
      append_range(It->second, findOnSearchPaths(Spelling));
    if (const IndexedFile *Included =
            findNearest(Spelling, sys::path::parent_path(F.Path)))
      It->second.push_back(Included);
  }
  return It->second;
}

FileSet IncludeGraph::closureOf(const IndexedFile &F, bool WithSearchPaths) {
  FileSet Found;
  Found.insert(&F);
  for (size_t I = 0; I < Found.size(); ++I)
    Found.set_union(includesOf(*Found[I], WithSearchPaths));
  return Found;
}

const FileSet &IncludeGraph::unitOf(const IndexedFile &F) {
  std::unique_ptr<FileSet> &Unit = Units[&F];
  if (!Unit)
    Unit = std::make_unique<FileSet>(closureOf(F, /*WithSearchPaths=*/false));
  return *Unit;
}

bool IncludeGraph::mayMean(StringRef Spelling, const IndexedFile &Includer,
                           const IndexedFile &F, bool OrLack) {
  return StringRef(F.Path).ends_with(Spelling.ltrim("./")) ||
         (OrLack &&
          !findNearest(Spelling, sys::path::parent_path(Includer.Path)));
}

bool IncludeGraph::mayInclude(const FileSet &Unit, const IndexedFile &F,
                              bool OrLack) {
  const StringRef Name = fileNameOf(F.Path);
  // The includes of the unit are resolved, so this lexes no further file.
  return Unit.contains(&F) ||
         (!F.IsSource &&
          any_of(includersByName(Name), [&](const IndexedFile *Includer) {
            return Unit.contains(Includer) &&
                   any_of(Includer->Text.Includes, [&](StringRef Spelling) {
                     return Spelling.ends_with(Name) &&
                            fileNameOf(Spelling) == Name &&
                            mayMean(Spelling, *Includer, F, OrLack);
                   });
          }));
}

FileSet IncludeGraph::possiblyIncludedBy(ArrayRef<const IndexedFile *> Tops) {
  StringMap<std::vector<const IndexedFile *>> ByName;
  for (const auto &Each : Files)
    ByName[fileNameOf(Each.first())].push_back(&Each.second);
  FileSet Found(Tops.begin(), Tops.end());
  for (size_t I = 0; I < Found.size(); ++I) {
    const IndexedFile &Includer = *Found[I];
    Found.set_union(includesOf(Includer, /*WithSearchPaths=*/false));
    for (StringRef Spelling : Includer.Text.Includes)
      for (const IndexedFile *Namesake : ByName[fileNameOf(Spelling)])
        if (mayMean(Spelling, Includer, *Namesake, /*OrLack=*/true))
          Found.insert(Namesake);
  }
  return Found;
}

FileSet IncludeGraph::reachOf(const IndexedFile &F) {
  return closureOf(F, /*WithSearchPaths=*/true);
}

} // namespace launchlint
