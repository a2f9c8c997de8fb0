//===- SettingsTree.h - The settings that hold for each file ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_SETTINGSTREE_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_SETTINGSTREE_H

#include "launchlint/Driver/Revision.h"
#include "launchlint/Driver/Settings.h"
#include "launchlint/Index/Ignore.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

/// The settings file of \p Directory, whether or not it exists.
std::string settingsPath(llvm::StringRef Directory);

/// Reads each settings file once. See Project for the functions' contracts.
class SettingsTree {
public:
  explicit SettingsTree(Settings Given);

  void rewind(const Revision &Before) {
    Rewound = {{}, Before.FormerPaths, Before.Settings};
  }

  llvm::Expected<const Settings &> in(llvm::StringRef Directory);
  llvm::Expected<const Settings &> of(llvm::StringRef File);
  llvm::Expected<bool> isExcluded(llvm::StringRef Path, bool IsDirectory);

  /// A header outside the project may lie under settings that cannot be read,
  /// and then has none.
  template <typename T>
  std::optional<T> choiceAt(llvm::StringRef File,
                            std::optional<T> Settings::*Key) {
    if (Overrides.*Key)
      return Overrides.*Key;
    llvm::Expected<const Settings &> Nearest = of(File);
    return llvm::errorToBool(Nearest.takeError()) ? std::nullopt
                                                  : (*Nearest).*Key;
  }

  const Settings Overrides;

private:
  /// What holds in one directory.
  struct Scope {
    std::shared_ptr<const Settings> Nearest;
    std::shared_ptr<const IgnoreList> Excludes;
  };

  llvm::Expected<const Scope &> scopeOf(llvm::StringRef Directory);
  llvm::StringRef formerPathOf(llvm::StringRef File) const;

  IgnoreList OverrideExcludes;
  Revision Rewound; ///< Without its texts.
  llvm::StringMap<Scope> Scopes;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_SETTINGSTREE_H
