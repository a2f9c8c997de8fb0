//===- HeaderFinder.cpp - Headers without flags ---------------------------===//

#include "launchlint/Frontend/HeaderFinder.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {

static bool haveSameContent(StringRef A, StringRef B) {
  auto First = expectedToOptional(readFile(A));
  auto Second = expectedToOptional(readFile(B));
  return First && Second && (*First)->getBuffer() == (*Second)->getBuffer();
}

/// The shallowest of \p Paths, unless another as shallow differs from it.
static std::string chooseAmong(std::vector<StringRef> Paths) {
  llvm::sort(Paths, [](StringRef A, StringRef B) {
    return std::pair(A.count('/'), A) < std::pair(B.count('/'), B);
  });
  StringRef Best = Paths.front();
  for (StringRef Other : drop_begin(Paths))
    if (Other.count('/') == Best.count('/') && !haveSameContent(Best, Other))
      return "";
  return Best.str();
}

/// Whether \p Header, which is included by its name alone, belongs to another
/// project within \p Directory and is not named after that project. Nothing
/// but its own build would then look there.
static bool isPrivateToAnother(StringRef Header, StringRef Directory) {
  const std::string Stem = sys::path::stem(Header).lower();
  for (StringRef Folder = sys::path::parent_path(Header);
       Folder.size() > Directory.size();
       Folder = sys::path::parent_path(Folder)) {
    const std::string Name = sys::path::filename(Folder).lower();
    if (StringRef(Stem).starts_with(Name) || StringRef(Name).contains(Stem))
      return false;
    StringRef Above = sys::path::parent_path(Folder);
    const std::string Holder = sys::path::filename(Above).lower();
    if ((Above.size() > Directory.size() &&
         (StringRef(Holder).ends_with("party") ||
          is_contained({"vendor", "external", "extern", "deps", "submodules"},
                       Holder))) ||
        any_of(ArrayRef<StringRef>{"LICENSE", "COPYING", ".git"},
               [&](StringRef Mark) {
                 return sys::fs::exists(Folder + "/" + Mark);
               }))
      return true;
  }
  return false;
}

void HeaderFinder::list(StringRef Directory) {
  if (!Listed.insert(Directory).second)
    return;
  std::error_code Error;
  for (sys::fs::directory_iterator It(Directory, Error, false), End;
       !Error && It != End; It.increment(Error)) {
    StringRef Path = It->path();
    StringRef Name = sys::path::filename(Path);
    if (It->type() != sys::fs::file_type::directory_file)
      PathsByName[Name].push_back(Path.str());
    // Hidden directories hold history and environments, and a toolkit's headers
    // are read only on request.
    else if (!Name.starts_with(".") &&
             !sys::fs::exists(Path + "/cuda_runtime_api.h"))
      list(Path);
  }
}

std::string HeaderFinder::find(StringRef Spelling, StringRef From) {
  if (Root.empty())
    return "";
  SmallString<128> Clean(Spelling);
  sys::path::native(Clean);
  sys::path::remove_dots(Clean, /*remove_dot_dot=*/true);
  StringRef Relative = Clean;
  while (Relative.consume_front("../"))
    ;
  std::string Suffix = ("/" + Relative).str();

  for (StringRef Directory = isUnder(From, Root) ? From : Root;
       !Directory.empty() && isUnder(Directory, Root);
       Directory = sys::path::parent_path(Directory)) {
    list(Directory);
    std::vector<StringRef> Matches;
    // A device, a pipe or a link to a directory may have a header's name.
    for (StringRef Path : PathsByName[sys::path::filename(Relative)])
      if (Path.ends_with(Suffix) && isUnder(Path, Directory) &&
          sys::fs::is_regular_file(Path) &&
          (Relative.contains('/') || !isPrivateToAnother(Path, Directory)))
        Matches.push_back(Path);
    // The build makes the header from a template, which no other may replace.
    for (StringRef Ending : {".in", ".cmake", ".cmake.in"})
      for (StringRef Path :
           PathsByName.lookup((sys::path::filename(Relative) + Ending).str()))
        if (isUnder(Path, Directory) && all_of(Matches, [&](StringRef Match) {
              return Match.count('/') > Path.count('/');
            }))
          return "";
    if (!Matches.empty())
      return chooseAmong(std::move(Matches));
  }
  return "";
}

} // namespace launchlint
