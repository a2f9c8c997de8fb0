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

Repository &Index::around(StringRef File) {
  std::string Root = Project.rootOf(sys::path::parent_path(File));
  return ByRoot.try_emplace(Root, Root, Project, Disk, Unsaved, Cache)
      .first->second;
}

} // namespace launchlint
