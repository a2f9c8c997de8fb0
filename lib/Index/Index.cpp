//===- Index.cpp - All that is known of the files before a parse ----------===//

#include "launchlint/Index/Index.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {

NameIndex &Repository::names() {
  if (Names)
    return *Names;
  // An excluded header is still read where it is included.
  std::vector<const IndexedFile *> Members =
      Includes.filesUnder(Root, [&](StringRef Path) {
        return isSource(Path) && Project.isLeftOut(Path);
      });
  return Names.emplace(std::move(Members), Includes);
}

ProgramLayout &Repository::programs() {
  return Programs ? *Programs
                  : Programs.emplace(names().files(), Includes, Project);
}

StringRef Repository::buildFileWithout(StringRef File) {
  if (!Builds)
    Builds.emplace(Root, Disk, Cache);
  const IndexedFile *Own = names().find(File);
  if (!Own)
    return "";
  StringRef List;
  for (const IndexedFile *User : Includes.possibleIncludersOf(Own)) {
    // A header that is used from another folder may be the library's interface.
    if (!isUnder(User->Path, sys::path::parent_path(File)))
      return "";
    if (!User->IsSource)
      continue;
    // A program of one file is often built by hand.
    List = Builds->listWithout(User->Path);
    if (List.empty() || User->hasMain() || Project.isCompiled(User->Path))
      return "";
  }
  return List;
}

Repository &Index::around(StringRef File) {
  std::string Root = Project.rootOf(sys::path::parent_path(File));
  return ByRoot.try_emplace(Root, Root, Project, Disk, Unsaved, Cache)
      .first->second;
}

} // namespace launchlint
