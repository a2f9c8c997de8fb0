//===- Layout.cpp - Which files belong to one program ---------------------===//

#include "Layout.h"
#include "launchlint/Policy/Conventions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {

using sys::path::parent_path;

/// The length of the longest directory that holds both paths.
static size_t commonDirectory(StringRef A, StringRef B) {
  size_t Same =
      std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first - A.begin();
  return A.take_front(Same).rfind('/') + 1;
}

/// The directory in which CMake or Meson builds the target that \p Object is
/// of, or "".
static StringRef targetOf(StringRef Object) {
  size_t End = std::min(Object.find(".dir/"), Object.find(".p/"));
  return End == StringRef::npos ? "" : Object.take_front(End);
}

bool Layout::isSample(StringRef Caller, StringRef Callee) {
  size_t Common = commonDirectory(Caller, Callee);
  return namesSample(Caller.drop_front(Common)) &&
         !namesSample(Callee.drop_front(Common));
}

Layout::Layout(Project &P, NameIndex &Index) : P(P), Index(Index) {
  // A library often has its tests beside it.
  for (const File &F : Index.files())
    if (F.HasMain && !namesSample(sys::path::filename(F.Path)))
      ProgramDirectories.insert(parent_path(F.Path));
}

StringRef Layout::programOf(const File &F) const {
  StringRef Directory = parent_path(F.Path);
  while (!F.HasMain && !Directory.empty() &&
         !ProgramDirectories.contains(Directory))
    Directory = parent_path(Directory);
  return Directory;
}

bool Layout::mayLink(const File &User, const File &Definer) {
  if (User.HasMain && Definer.HasMain)
    return &User == &Definer;
  StringRef Ours = programOf(User), Theirs = programOf(Definer);
  if (Ours.empty() || Theirs.empty() || Ours == Theirs)
    return true;
  if (StringRef Target = targetOf(P.objectOf(User.Path));
      !Target.empty() && Target == targetOf(P.objectOf(Definer.Path)))
    return true;
  // One program uses the code of another through that one's headers.
  const SetVector<const File *> &Included = Index.unitOf(Definer);
  return !Definer.HasMain &&
         any_of(Index.unitOf(User), [&](const File *Header) {
           return programOf(*Header) == Theirs && Included.contains(Header);
         });
}

Layout::Nearness Layout::nearness(StringRef User, StringRef Definer) {
  // A build keeps the objects of one target together.
  return {P.isCompiled(User) && P.isCompiled(Definer),
          commonDirectory(P.objectOf(User), P.objectOf(Definer)),
          commonDirectory(User, Definer)};
}

} // namespace launchlint
