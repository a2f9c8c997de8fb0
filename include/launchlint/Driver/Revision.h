//===- Revision.h - The sources as they once were ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_REVISION_H
#define LAUNCHLINT_DRIVER_REVISION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <optional>

namespace launchlint {

/// How the repositories around some paths differed at an earlier commit. Paths
/// are absolute.
struct Revision {
  /// The old text of each changed source. A file that is new is empty, and one
  /// that was renamed has its old text under its new name.
  std::map<std::string, std::string> Texts;
  /// The old path of each renamed file, by its new one.
  std::map<std::string, std::string> FormerPaths;
  /// The old text of the settings in each directory where they have changed,
  /// or nothing if it had none.
  std::map<std::string, std::optional<std::string>> Settings;

  bool isUnchanged() const { return Texts.empty() && Settings.empty(); }

  /// Asks Git about the commit \p Name, for a check of \p Paths.
  static llvm::Expected<Revision> read(llvm::StringRef Name,
                                       llvm::ArrayRef<std::string> Paths);
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_REVISION_H
