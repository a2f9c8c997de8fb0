//===- Git.h - Questions to Git ---------------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_GIT_H
#define LAUNCHLINT_INDEX_GIT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace launchlint {

/// What Git prints when it is run in \p Directory. An error has what it says.
llvm::Expected<std::string> runGit(llvm::StringRef Directory,
                                   llvm::ArrayRef<llvm::StringRef> Arguments);

/// The same for a command whose exit status 1 means "no" or "none".
llvm::Expected<std::optional<std::string>>
askGit(llvm::StringRef Directory, llvm::ArrayRef<llvm::StringRef> Arguments);

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_GIT_H
