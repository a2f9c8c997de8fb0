//===- Revision.h - The sources as they once were ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_REVISION_H
#define LAUNCHLINT_DRIVER_REVISION_H

#include "llvm/Support/Error.h"
#include <map>

namespace launchlint {

/// The text that each changed source of the repository around \p Path had at
/// \p Revision, by its absolute path. A file that is new is empty, and one that
/// was renamed has its old text under its new name.
llvm::Expected<std::map<std::string, std::string>>
textsAt(llvm::StringRef Revision, llvm::StringRef Path);

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_REVISION_H
