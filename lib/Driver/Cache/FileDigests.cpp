//===- FileDigests.cpp - What files hold, in a few bytes ------------------===//

#include "FileDigests.h"

using namespace llvm;

namespace launchlint {

FileDigests::~FileDigests() {
  for (auto &Entry : StoredByRoot)
    Entry.second.save();
}

const std::string &FileDigests::of(const std::string &File, StringRef Root) {
  auto [It, IsNew] = Seen.try_emplace(File, "unreadable");
  if (!IsNew)
    return It->second;
  FileMemo<std::string> &Stored =
      StoredByRoot.try_emplace(Root, &Cache, "digests", Root).first->second;
  if (Expected<std::string &> Digest = Stored.get(File, digest))
    It->second = *Digest;
  else
    consumeError(Digest.takeError());
  return It->second;
}

} // namespace launchlint
