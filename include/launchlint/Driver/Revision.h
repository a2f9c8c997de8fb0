//===- Revision.h - The sources as they once were ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_REVISION_H
#define LAUNCHLINT_DRIVER_REVISION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <map>

namespace launchlint {

/// The text that each changed source or settings file of the repositories
/// around \p Paths had at
/// \p Revision, by its absolute path. A file that is new is empty, and one that
/// was renamed has its old text under its new name.
llvm::Expected<std::map<std::string, std::string>>
textsAt(llvm::StringRef Revision, llvm::ArrayRef<std::string> Paths);

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_REVISION_H
