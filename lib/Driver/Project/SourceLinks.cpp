//===- SourceLinks.cpp - The links that lead to source files --------------===//

#include "SourceLinks.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using sys::path::parent_path;

namespace launchlint {

std::string asLink(StringRef Path) {
  if (!sys::fs::is_symlink_file(Path))
    return "";
  std::string Directory =
      realPath(sys::path::has_parent_path(Path) ? parent_path(Path) : ".");
  return Directory == parent_path(realPath(Path))
             ? ""
             : joinPath(Directory, sys::path::filename(Path));
}

void SourceLinks::add(StringRef Path) {
  ByTarget[realPath(Path)].insert(asLink(Path));
}

void SourceLinks::addListing(StringRef Directory, const Listing &Found) {
  Directories.push_back(Directory.str());
  for (const std::string &Link : Found.Links)
    add(Link);
}

std::set<std::string> SourceLinks::to(StringRef File) const {
  std::set<std::string> Links = ByTarget.lookup(File);
  if (Links.empty() || any_of(Directories, [&](const std::string &Directory) {
        return isUnder(File, Directory);
      }))
    Links.insert("");
  return Links;
}

} // namespace launchlint
