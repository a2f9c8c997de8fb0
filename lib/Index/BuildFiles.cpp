//===- BuildFiles.cpp - Which sources the build leaves out ----------------===//

#include "launchlint/Index/BuildFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace launchlint {

/// A file that names fewer sources may be about one corner of the project.
static constexpr size_t ShortestList = 2;

/// \p Word as a glob for the end of a CUDA source's path, or "" if it can mean
/// none. An object stands for its source, and a variable for anything.
static std::string globFor(StringRef Word) {
  static const Regex Variable("\\$?\\{[^}]*\\}?|\\$[A-Za-z_0-9]*|%s?|[][?\\]");
  auto [Stem, Suffix] = Word.rsplit('.');
  if (Word.ends_with("*") && !sys::path::filename(Word).contains('.'))
    Stem = Word;
  else if (!is_contained({"cu", "cu*", "c*", "*", "o", "obj"}, Suffix) ||
           Word == ".*")
    return "";
  Stem.consume_back(".cu");
  std::string Glob = Stem.str();
  while (Variable.match(Glob))
    Glob = Variable.sub("*", Glob);
  // Where the path starts is not known, and objects lie elsewhere.
  size_t Start = StringRef(Glob).rfind(Suffix.starts_with("o") ? "/" : "./");
  Glob.erase(0, Start == StringRef::npos ? 0 : Glob.find('/', Start) + 1);
  StringRef Rest = Glob;
  while (Rest.consume_front("/") || Rest.consume_front("*/") ||
         Rest.consume_front("**/"))
    continue;
  if (Rest.empty() || Rest.ends_with("/"))
    return (Rest + "*.cu").str();
  // A pattern may be searched for at any depth, and `**` matches no folder too.
  auto [Folder, Name] = Rest.rsplit('/');
  if (Name.contains('*') || Folder.ends_with("*"))
    return Name.empty() ? (Rest + ".cu").str()
                        : (Folder.rtrim("*/") + "*/" + Name + ".cu").str();
  return (Rest + ".cu").str();
}

/// The globs for all that \p Text, the file at \p Path, may compile.
static std::vector<std::string> globsIn(StringRef Path, StringRef Text) {
  std::vector<std::string> Globs;
  const bool IsOfBuild = textKindOf(Path) == TextKind::Build;
  // A script that formats or generates sources has patterns too.
  const bool MayGather =
      IsOfBuild || Text.contains("nvcc") || Text.contains("cpp_extension");
  if (!IsOfBuild && Text.count(".cu") == Text.count(".cud"))
    return Globs;
  if (Text.contains_insensitive("aux_source_directory") ||
      (IsOfBuild && Text.contains("read_dir")))
    Globs.emplace_back("*.cu");
  const bool MayGatherAnySuffix = Text.contains_insensitive("glob(") ||
                                  Text.contains("GLOB") ||
                                  Text.contains("wildcard");
  SmallVector<StringRef> Words;
  SplitString(Text, Words, " \t\r\n\"'`(),;:=<>+");
  for (StringRef Word : Words)
    if (Word.contains('.') ||
        (MayGatherAnySuffix &&
         (Word == "*" || Word.ends_with("/*") || Word.ends_with("/**"))))
      if (std::string Glob = globFor(Word);
          !Glob.empty() && (MayGather || !StringRef(Glob).contains('*')))
        Globs.push_back(std::move(Glob));
  sort(Globs);
  Globs.erase(unique(Globs), Globs.end());
  return Globs;
}

BuildFiles::BuildFiles(StringRef Root, FileTree &Disk, const DiskCache *Cache)
    : AboveRoot(sys::path::parent_path(Root).rtrim('/').size()) {
  FileMemo<std::vector<std::string>> Stored(Cache, "sources", Root);
  for (const std::string &Path : Disk.sourcesUnder(Root).Texts) {
    const std::vector<std::string> *Globs =
        Stored.get(Path, [&](StringRef Text) { return globsIn(Path, Text); });
    if (!Globs)
      continue;
    size_t Named = 0;
    for (StringRef Glob : *Globs) {
      const StringRef Name = sys::path::filename(Glob);
      Named += !Name.contains('*');
      auto [Text, IsNew] = Texts.insert(("*/" + Glob).str());
      if (!IsNew)
        continue;
      if (auto Pattern = expectedToOptional(GlobPattern::create(Text->first())))
        (Name.contains('*') ? Wildcards : ByFileName[Name])
            .push_back(std::move(*Pattern));
    }
    if (Named >= ShortestList && textKindOf(Path) == TextKind::Build)
      Lists.push_back(Path);
  }
  sort(Lists);
}

StringRef BuildFiles::listWithout(StringRef Path) const {
  auto Matches = [&](const GlobPattern &Glob) { return Glob.match(Path); };
  // A wildcard must not match the directories that the checkout lies in.
  auto Gathers = [&](const GlobPattern &Glob) {
    return Glob.match(Path.substr(AboveRoot));
  };
  auto Named = ByFileName.find(sys::path::filename(Path));
  if (!Path.ends_with(".cu") || any_of(Wildcards, Gathers) ||
      (Named != ByFileName.end() && any_of(Named->second, Matches)))
    return "";
  for (StringRef List : Lists)
    if (isUnder(Path, sys::path::parent_path(List)))
      return List;
  return "";
}

} // namespace launchlint
