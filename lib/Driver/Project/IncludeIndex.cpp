//===- IncludeIndex.cpp - Who may include a header ------------------------===//

#include "IncludeIndex.h"
#include "Walk.h"
#include "launchlint/Driver/Project.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace launchlint {

static StringRef nameOf(StringRef Path) {
  return Path.substr(Path.find_last_of("/\\") + 1);
}

void IncludeIndex::addFile(StringRef File) {
  auto Buffer = expectedToOptional(readFile(File));
  if (!Buffer)
    return;
  for (StringRef Rest = (*Buffer)->getBuffer();
       !(Rest = Rest.split("include").second.ltrim(" \t")).empty();) {
    if (!Rest.consume_front("\"") && !Rest.consume_front("<"))
      continue;
    StringRef Spelling = Rest.take_front(Rest.find_first_of("\">\n"));
    FilesByIncludedName[nameOf(Spelling)].push_back(File);
  }
}

void IncludeIndex::addDirectory(Project &P, StringRef Directory) {
  if (!Added.insert(Directory).second)
    return;
  for (const std::string &File : P.sourcesUnder(Directory).Files)
    if (auto [It, IsNew] = Added.insert(File); IsNew)
      addFile(It->getKey());
}

std::vector<std::string> IncludeIndex::candidatesFor(StringRef Header) const {
  SetVector<StringRef> Found;
  Found.insert(Header);
  for (size_t I = 0; I < Found.size(); ++I)
    if (auto It = FilesByIncludedName.find(nameOf(Found[I]));
        It != FilesByIncludedName.end())
      Found.insert(It->second.begin(), It->second.end());
  return {Found.begin() + 1, Found.end()};
}

} // namespace launchlint
