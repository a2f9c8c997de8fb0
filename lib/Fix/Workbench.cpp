//===- Workbench.cpp - What every kind of fix works with ------------------===//

#include "Workbench.h"
#include "launchlint/Index/Git.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

ArrayRef<std::string> Workbench::sourcesLeftOut(Repository &R) {
  auto [It, IsNew] = LeftOut.try_emplace(R.Root);
  if (!IsNew)
    return It->second;
  It->second = listSources(R.Root).Files;
  const std::string Ignored =
      expectedToOptional(
          runGit(R.Root, {"ls-files", "-z", "--others", "--ignored",
                          "--exclude-standard", "*.cu", "*.cuh"}))
          .value_or("");
  for (StringRef Name : split(Ignored, '\0'))
    if (!Name.empty())
      It->second.push_back(joinPath(R.Root, Name));
  erase_if(It->second, [&](StringRef Path) { return R.names().find(Path); });
  return It->second;
}

bool Workbench::mayHaveEffects(const Code &C, TokenRange Range) {
  SetVector<NameHash> Called;
  for (size_t I = Range.Begin; I < Range.End; ++I) {
    if (C.is(I, {"++", "--", "new"}) || (C.isName(I) && C.isChanged(I)))
      return true;
    if (C.isName(I) && C.is(C.skipAngles(I + 1), {"("}))
      Called.insert(hashName(C[I]));
  }
  Repository &R = Lexed.around(C.File);
  const IndexedFile *Own = R.names().find(C.File);
  for (size_t I = 0; Own && I < Called.size(); ++I)
    for (const Place &At : R.names().definitionsOf(Called[I])) {
      if ((At.What->What != Entity::Function &&
           At.What->What != Entity::Macro) ||
          (!R.Includes.unitOf(*Own).contains(At.In) &&
           (!At.In->IsSource || At.What->IsStatic)))
        continue;
      if (!At.What->Stored.empty())
        return true;
      Called.insert(At.What->Mentions.begin(), At.What->Mentions.end());
    }
  return false;
}

} // namespace launchlint
