//===- PythonNames.cpp - What Python calls an entry point -----------------===//

#include "PythonNames.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace launchlint {

const PythonBinding *PythonNames::findIn(StringRef File, StringRef Function) {
  auto [It, IsNew] = ByFile.try_emplace(File);
  if (StringRef Code = IsNew ? Text.text(File) : "";
      Code.contains(".def") || Code.contains(".impl") ||
      Code.contains("TYPED_FUNC"))
    for (PythonBinding &B : It->second = findPythonBindings(Code))
      B.File = File;
  auto Found = find_if(It->second, [&](const PythonBinding &B) {
    return B.Function == Function;
  });
  return Found == It->second.end() ? nullptr : &*Found;
}

const PythonBinding *PythonNames::find(const EntryPoint &Start,
                                       NameIndex *Names) {
  StringRef Function = Start.Function;
  Function = Function.substr(Function.rfind(':') + 1);
  if (const PythonBinding *Own = findIn(Start.Where.File, Function);
      Own || !Names)
    return Own;
  // Another file's binding may be that of a namesake.
  NameHash Name = hashName(Function);
  if (any_of(Names->definitionsOf(Name), [&](const Place &At) {
        return At.What->What == Entity::Function && !At.What->IsStatic &&
               At.In->Path != Start.Where.File;
      }))
    return nullptr;
  for (const Place &At : Names->mentionsOf(Name))
    if (const PythonBinding *Found = findIn(At.In->Path, Function))
      return Found;
  return nullptr;
}

/// "'x.size(1)' is dimension 1 of argument 2", of the input that fails.
static std::string describeArgument(const EntryPoint &Start, const Finding &F) {
  static const Regex Form(
      "^([A-Za-z_0-9]+)((\\.|->)(size|shape)\\((-?[0-9]+)\\)|(\\.|->).*)?$");
  SmallVector<StringRef> Parts;
  if (!F.Example || !F.Example->Plot ||
      !Form.match(F.Example->Plot->Input, &Parts))
    return "";
  size_t Position =
      llvm::find(Start.Parameters, Parts[1]) - Start.Parameters.begin();
  if (Position == Start.Parameters.size())
    return "";
  std::string What = !Parts[5].empty()
                         ? ("is dimension " + Parts[5] + " of").str()
                     : Parts[2].empty() ? "is"
                                        : "comes from";
  return (": '" + Parts[0] + "' " + What + " argument " + Twine(Position + 1))
      .str();
}

bool PythonNames::describe(EntryPoint &Start, Finding &F, NameIndex *Names) {
  const PythonBinding *Bound = find(Start, Names);
  if (!Bound)
    return false;
  Start.PythonName = Bound->PythonName;
  Start.BoundIn = Bound->IsWrapped ? "" : Bound->File;
  F.Notes.push_back(
      {Start.Where, "Python gets here through '" + Start.PythonName + "'" +
                        (Bound->IsWrapped ? "" : describeArgument(Start, F))});
  return true;
}

} // namespace launchlint
