//===- SettingsTree.cpp - The settings that hold for each file ------------===//

#include "SettingsTree.h"
#include "launchlint/Support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using sys::path::parent_path;

namespace launchlint {

static void addExcludes(const Settings &Layer, IgnoreList &List) {
  std::string Base = Layer.resolve(".");
  for (StringRef Pattern : Layer.Excludes) {
    // Git would match nothing with "./", but that is how people write paths.
    if (Pattern.starts_with("./"))
      Pattern = Pattern.drop_front();
    List.add(Pattern, Base);
  }
}

std::string settingsPath(StringRef Directory) {
  std::string Path = joinPath(Directory, SettingsFileName);
  return sys::fs::exists(Path) ? Path
                               : joinPath(Directory, ShortSettingsFileName);
}

SettingsTree::SettingsTree(Settings Given) : Overrides(std::move(Given)) {
  addExcludes(Overrides, OverrideExcludes);
}

Expected<const SettingsTree::Scope &>
SettingsTree::scopeOf(StringRef Directory) {
  if (auto It = Scopes.find(Directory); It != Scopes.end())
    return It->second;
  if (Directory.empty())
    return Scopes[""] = {std::make_shared<Settings>(),
                         std::make_shared<IgnoreList>()};
  Expected<const Scope &> Outer = scopeOf(parent_path(Directory));
  if (!Outer)
    return Outer.takeError();

  std::string Path = settingsPath(Directory);
  std::string Text;
  if (auto It = Rewound.Settings.find(Directory.str());
      It != Rewound.Settings.end()) {
    if (!It->second)
      return Scopes[Directory] = *Outer;
    Text = *It->second;
  } else if (sys::fs::exists(Path)) {
    if (std::string Short = joinPath(Directory, ShortSettingsFileName);
        Short != Path && sys::fs::exists(Short))
      return createStringError("both '" + Path + "' and '" + Short +
                               "' exist: keep one");
    auto Buffer = readFile(Path);
    if (!Buffer)
      return Buffer.takeError();
    Text = (*Buffer)->getBuffer();
  } else {
    return Scopes[Directory] = *Outer;
  }
  Expected<Settings> Own = parseSettings(Text, Path);
  if (!Own)
    return Own.takeError();
  auto Excludes = std::make_shared<IgnoreList>(*Outer->Excludes);
  addExcludes(*Own, *Excludes);
  // If the settings moved with their directory, so did the paths in them.
  for (const auto &[New, Old] : Rewound.FormerPaths)
    if (parent_path(Old) == Directory && isSettingsFile(Old) &&
        !sys::fs::exists(Directory))
      Own->Directory = parent_path(New);
  return Scopes[Directory] = {std::make_shared<Settings>(std::move(*Own)),
                              Excludes};
}

StringRef SettingsTree::formerPathOf(StringRef File) const {
  auto It = Rewound.FormerPaths.find(File.str());
  return It == Rewound.FormerPaths.end() ? File : It->second;
}

Expected<const Settings &> SettingsTree::in(StringRef Directory) {
  Expected<const Scope &> S = scopeOf(Directory);
  if (!S)
    return S.takeError();
  return *S->Nearest;
}

Expected<const Settings &> SettingsTree::of(StringRef File) {
  return in(parent_path(formerPathOf(File)));
}

Expected<bool> SettingsTree::isExcluded(StringRef Path, bool IsDirectory) {
  Path = formerPathOf(Path);
  if (OverrideExcludes.covers(Path, IsDirectory))
    return true;
  Expected<const Scope &> S = scopeOf(parent_path(Path));
  if (!S)
    return S.takeError();
  return S->Excludes->covers(Path, IsDirectory);
}

} // namespace launchlint
