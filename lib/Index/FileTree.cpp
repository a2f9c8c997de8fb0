//===- FileTree.cpp - The files under a directory -------------------------===//

#include "launchlint/Index/FileTree.h"
#include "launchlint/Index/Git.h"
#include "launchlint/Index/Ignore.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace launchlint {

/// `.pre-commit-hooks.yaml` lists these too.
static constexpr std::pair<StringLiteral, FileKind> Suffixes[] = {
    {"cu", FileKind::CudaSource}, {"hip", FileKind::CudaSource},
    {"c", FileKind::Source},      {"cc", FileKind::Source},
    {"cpp", FileKind::Source},    {"cxx", FileKind::Source},
    {"c++", FileKind::Source},    {"cuh", FileKind::Header},
    {"h", FileKind::Header},      {"hh", FileKind::Header},
    {"hpp", FileKind::Header},    {"hxx", FileKind::Header},
    {"h++", FileKind::Header},    {"inc", FileKind::Header},
    {"inl", FileKind::Header},    {"ipp", FileKind::Header},
    {"tpp", FileKind::Header},    {"tcc", FileKind::Header},
    {"cuinl", FileKind::Header}};

FileKind kindOf(StringRef Path) {
  StringRef Own = sys::path::extension(Path).substr(1);
  for (const auto &[Suffix, Kind] : Suffixes)
    if (Own.equals_insensitive(Suffix))
      return Kind;
  return FileKind::Other;
}

TextKind textKindOf(StringRef Path) {
  const std::string Name = sys::path::filename(Path).lower();
  auto IsOneOf = [&](std::initializer_list<StringRef> Extensions) {
    return is_contained(Extensions, sys::path::extension(Name));
  };
  // A template is named after what it becomes, unlike a program's input.
  const bool IsTemplate =
      IsOneOf({".in"}) && sys::path::has_extension(sys::path::stem(Name));
  if (IsTemplate || StringRef(Name).starts_with("makefile") ||
      StringRef(Name).starts_with("make.") ||
      is_contained({"cmakelists.txt", "gnumakefile", "configure", "setup.py",
                    "build", "sconstruct", "sconscript", "build.rs",
                    "xmake.lua", "premake5.lua", "pyproject.toml",
                    "build.toml"},
                   Name) ||
      IsOneOf({".mk", ".make", ".cmake", ".ac", ".am", ".build", ".bazel",
               ".bzl", ".gn", ".gni", ".gyp", ".pro", ".vcxproj", ".props"}))
    return TextKind::Build;
  if (IsOneOf({".pyx", ".pxd", ".i", ".mm"}))
    return TextKind::Binding;
  if (IsOneOf({".py",  ".sh",  ".bat",  ".f",  ".for",   ".f77", ".f90", ".f95",
               ".f03", ".f08", ".cuf",  ".jl", ".rs",    ".go",  ".m",   ".r",
               ".lua", ".cs",  ".java", ".hs", ".swift", ".zig"}))
    return TextKind::Program;
  return TextKind::Other;
}

/// The list of \p Result that \p Path belongs in, or null.
static std::vector<std::string> *listFor(StringRef Path, Listing &Result) {
  if (kindOf(Path) != FileKind::Other)
    return &Result.Files;
  return textKindOf(Path) != TextKind::Other ? &Result.Texts : nullptr;
}

std::string sourceGlob() {
  return "*.{" + join(make_first_range(Suffixes), ",") + "}";
}

static void walk(StringRef Directory, IgnoreList Ignored, Listing &Result,
                 bool &SkippedAny) {
  Ignored.addFile(joinPath(Directory, ".gitignore"), Directory);
  auto IsIgnored = [&](StringRef Path, bool IsDirectory) {
    bool Matches = Ignored.matches(Path, IsDirectory);
    SkippedAny |= Matches;
    return Matches;
  };
  std::error_code EC;
  for (fs::directory_iterator It(Directory, EC, /*follow_symlinks=*/false), End;
       !EC && It != End; It.increment(EC)) {
    StringRef Path = It->path();
    if (It->type() == fs::file_type::directory_file) {
      if (!sys::path::filename(Path).starts_with(".") &&
          !IsIgnored(Path, /*IsDirectory=*/true))
        walk(Path, Ignored, Result, SkippedAny);
    } else if (std::vector<std::string> *List = listFor(Path, Result);
               List && !IsIgnored(Path, /*IsDirectory=*/false)) {
      if (It->type() == fs::file_type::regular_file) {
        List->push_back(Path.str());
      } else if (fs::is_regular_file(Path)) {
        List->push_back(realPath(Path));
        Result.Links.push_back(Path.str());
      }
    }
  }
  if (EC)
    Result.Unreadable.emplace_back(
        Directory, ("cannot list '" + Directory + "': " + EC.message()).str());
}

/// The patterns that reach \p Directory from above it.
static IgnoreList inheritedPatterns(StringRef Directory) {
  IgnoreList Ignored;
  std::optional<std::string> Top = repositoryOf(Directory);
  if (!Top)
    return Ignored;
  Ignored.addFile(joinPath(*Top, ".git/info/exclude"), *Top);
  for (size_t End = Top->size(); End < Directory.size();
       End = Directory.find('/', End + 1)) {
    StringRef Above = Directory.take_front(End);
    Ignored.addFile(joinPath(Above, ".gitignore"), Above);
  }
  // Whoever names an ignored directory wants it checked.
  return Ignored.covers(Directory, /*IsDirectory=*/true) ? IgnoreList()
                                                         : Ignored;
}

/// No pattern applies to a file that Git tracks.
static void addTracked(StringRef Directory, Listing &Result) {
  std::string Tracked =
      expectedToOptional(
          runGit(Directory, {"ls-files", "-z", "--recurse-submodules"}))
          .value_or("");
  StringSet<> Listed;
  Listed.insert(Result.Files.begin(), Result.Files.end());
  Listed.insert(Result.Texts.begin(), Result.Texts.end());
  for (StringRef Name : split(Tracked, '\0'))
    if (std::string Path = joinPath(Directory, Name);
        listFor(Name, Result) && !Listed.contains(Path) &&
        !Name.starts_with(".") && !Name.contains("/.") &&
        fs::is_regular_file(Path) && Listed.insert(realPath(Path)).second)
      listFor(Name, Result)->push_back(realPath(Path));
}

Listing listSources(StringRef Directory) {
  Listing Result;
  bool SkippedAny = false;
  walk(Directory, inheritedPatterns(Directory), Result, SkippedAny);
  if (SkippedAny)
    addTracked(Directory, Result);
  return Result;
}

const Listing &FileTree::sourcesUnder(StringRef Directory) {
  auto [It, IsNew] = Listings.try_emplace(Directory);
  if (IsNew)
    It->second = listSources(Directory);
  return It->second;
}

const std::string &FileTree::realPathOf(StringRef Path) {
  if (auto It = RealPaths.find(Path); It != RealPaths.end())
    return It->second;
  auto [Directory, Name] = Path.rsplit('/');
  fs::file_status Status;
  bool IsPlainEntry = !Directory.empty() && !Name.ltrim('.').empty() &&
                      !fs::status(Path, Status, /*Follow=*/false) &&
                      !fs::is_symlink_file(Status);
  std::string Real =
      IsPlainEntry ? joinPath(realPathOf(Directory), Name) : realPath(Path);
  return RealPaths[Path] = std::move(Real);
}

} // namespace launchlint
