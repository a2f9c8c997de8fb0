//===- Ignore.cpp - Patterns as in .gitignore -----------------------------===//

#include "launchlint/Index/Ignore.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <fnmatch.h>

using namespace llvm;

namespace launchlint {

void IgnoreList::add(StringRef Line, StringRef Directory) {
  Line = Line.rtrim('\r');
  while (Line.ends_with(" ") && !Line.ends_with("\\ "))
    Line = Line.drop_back();
  if (Line.starts_with("#"))
    return;

  Pattern P;
  P.Directory = Directory;
  P.Negated = Line.consume_front("!");
  P.DirectoriesOnly = Line.consume_back("/");
  if (Line.empty())
    return;
  if (!Line.contains('/'))
    P.Parts.emplace_back("**");
  for (StringRef Part : split(Line, '/'))
    if (!Part.empty())
      P.Parts.push_back(Part.str());
  // "dir/**" matches what is inside the directory, and not the directory.
  if (!P.Parts.empty() && P.Parts.back() == "**")
    P.Parts.emplace_back("*");
  Patterns.push_back(std::move(P));
}

void IgnoreList::addFile(StringRef File, StringRef Directory) {
  auto Buffer = expectedToOptional(readFile(File));
  if (!Buffer)
    return;
  StringRef Text = (*Buffer)->getBuffer();
  Text.consume_front(ByteOrderMark);
  for (StringRef Line : split(Text, '\n'))
    add(Line, Directory);
}

/// Backtracks only to the last "**", so no pattern takes exponential time.
static bool matchParts(ArrayRef<std::string> Parts, StringRef Path) {
  std::optional<std::pair<ArrayRef<std::string>, StringRef>> Retry;
  while (!Path.empty()) {
    auto [Name, Rest] = Path.split('/');
    if (!Parts.empty() && Parts.front() == "**") {
      Parts = Parts.drop_front();
      Retry.emplace(Parts, Path);
    } else if (!Parts.empty() &&
               fnmatch(Parts.front().c_str(), SmallString<64>(Name).c_str(),
                       0) == 0) {
      Parts = Parts.drop_front();
      Path = Rest;
    } else if (Retry) {
      Retry->second = Retry->second.split('/').second;
      std::tie(Parts, Path) = *Retry;
    } else {
      return false;
    }
  }
  return Parts.empty();
}

bool IgnoreList::matches(StringRef Path, bool IsDirectory) const {
  for (const Pattern &P : reverse(Patterns))
    if ((IsDirectory || !P.DirectoriesOnly) && isUnder(Path, P.Directory) &&
        matchParts(P.Parts, relativeTo(Path, P.Directory)))
      return !P.Negated;
  return false;
}

bool IgnoreList::covers(StringRef Path, bool IsDirectory) const {
  for (; !Path.empty(); Path = sys::path::parent_path(Path), IsDirectory = true)
    if (matches(Path, IsDirectory))
      return true;
  return false;
}

} // namespace launchlint
