//===- Walk.cpp - The files under a directory -----------------------------===//

#include "Walk.h"
#include "Ignore.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace launchlint {

FileKind kindOf(StringRef Path) {
  std::string Lower = sys::path::extension(Path).lower();
  auto IsOneOf = [&](std::initializer_list<StringRef> Extensions) {
    return is_contained(Extensions, Lower);
  };
  if (IsOneOf({".cu"}))
    return FileKind::CudaSource;
  if (IsOneOf({".c", ".cc", ".cpp", ".cxx", ".c++"}))
    return FileKind::Source;
  if (IsOneOf({".cuh", ".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl",
               ".ipp", ".tpp", ".tcc", ".cuinl"}))
    return FileKind::Header;
  return FileKind::Other;
}

static void walk(StringRef Directory, IgnoreList Ignored, Listing &Result) {
  Ignored.addFile(joinPath(Directory, ".gitignore"), Directory);
  std::error_code EC;
  for (fs::directory_iterator It(Directory, EC, /*follow_symlinks=*/false), End;
       !EC && It != End; It.increment(EC)) {
    StringRef Path = It->path();
    if (It->type() == fs::file_type::directory_file) {
      if (!sys::path::filename(Path).starts_with(".") &&
          !Ignored.matches(Path, /*IsDirectory=*/true))
        walk(Path, Ignored, Result);
    } else if (kindOf(Path) != FileKind::Other &&
               !Ignored.matches(Path, /*IsDirectory=*/false)) {
      if (It->type() == fs::file_type::regular_file)
        Result.Files.push_back(Path.str());
      else if (fs::is_regular_file(Path))
        Result.Files.push_back(realPath(Path));
    }
  }
  if (EC)
    Result.Unreadable.push_back(
        {Directory.str(),
         ("cannot list '" + Directory + "': " + EC.message()).str()});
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

Listing listSources(StringRef Directory) {
  Listing Result;
  walk(Directory, inheritedPatterns(Directory), Result);
  return Result;
}

} // namespace launchlint
