//===- ProgramLayout.cpp - Which files belong to one program --------------===//

#include "launchlint/Index/ProgramLayout.h"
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

bool ProgramLayout::isSample(StringRef Caller, StringRef Callee) {
  size_t Common = commonDirectory(Caller, Callee);
  return namesSample(Caller.drop_front(Common)) &&
         !namesSample(Callee.drop_front(Common));
}

ProgramLayout::ProgramLayout(ArrayRef<const File *> Files,
                             IncludeGraph &Includes, ProjectView &Project)
    : Includes(Includes), Project(Project) {
  // A library often has its tests beside it.
  for (const File *F : Files)
    if (F->hasMain() && !namesSample(sys::path::filename(F->Path)))
      ProgramDirectories.insert(parent_path(F->Path));
}

StringRef ProgramLayout::programOf(const File &F) const {
  StringRef Directory = parent_path(F.Path);
  while (!F.hasMain() && !Directory.empty() &&
         !ProgramDirectories.contains(Directory))
    Directory = parent_path(Directory);
  return Directory;
}

bool ProgramLayout::mayLink(const File &User, const File &Definer) {
  if (User.hasMain() && Definer.hasMain())
    return &User == &Definer;
  assert(User.Path.front() == '/' && Definer.Path.front() == '/' &&
         "programs are told by absolute directories");
  StringRef Ours = programOf(User), Theirs = programOf(Definer);
  if (Ours.empty() || Theirs.empty() || Ours == Theirs)
    return true;
  if (StringRef Target = targetOf(Project.objectOf(User.Path));
      !Target.empty() && Target == targetOf(Project.objectOf(Definer.Path)))
    return true;
  // One program uses the code of another through that one's headers.
  const FileSet &Included = Includes.unitOf(Definer);
  return !Definer.hasMain() &&
         any_of(Includes.unitOf(User), [&](const File *Header) {
           return programOf(*Header) == Theirs && Included.contains(Header);
         });
}

ProgramLayout::Nearness ProgramLayout::nearness(StringRef User,
                                                StringRef Definer) {
  // A build keeps the objects of one target together.
  return {Project.isCompiled(User) && Project.isCompiled(Definer),
          commonDirectory(Project.objectOf(User), Project.objectOf(Definer)),
          commonDirectory(User, Definer)};
}

} // namespace launchlint
