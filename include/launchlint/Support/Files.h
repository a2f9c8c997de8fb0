//===- Files.h - Paths and whole files --------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_SUPPORT_FILES_H
#define LAUNCHLINT_SUPPORT_FILES_H

#include "llvm/Support/Chrono.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <memory>
#include <optional>
#include <string>

namespace launchlint {

constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

/// \p Path as Location::File has it. A path that does not exist is only made
/// absolute and freed of dots.
std::string realPath(llvm::StringRef Path);

/// Whether \p Path is \p Directory or lies under it.
bool isUnder(llvm::StringRef Path, llvm::StringRef Directory);

/// \p Path relative to \p Directory if it lies under it, and else unchanged.
llvm::StringRef relativeTo(llvm::StringRef Path, llvm::StringRef Directory);

std::string joinPath(llvm::StringRef Directory, llvm::StringRef Name);

/// The top of the innermost repository that holds \p Path.
std::optional<std::string> repositoryOf(llvm::StringRef Path);

/// Why reading \p Path might never end or exhaust the memory, or "".
llvm::StringRef whyUnreadable(llvm::StringRef Path);

/// An error names the file.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readFile(llvm::StringRef Path);

/// Fails if \p Path exists, and is read-only or no regular file.
llvm::Error checkWritable(llvm::StringRef Path);

/// Creates or replaces \p Path in one step, and keeps its owner and mode.
llvm::Error replaceFile(llvm::StringRef Path, llvm::StringRef Content);

/// Whether \p File was written to, or went away, between \p Start and now.
bool changedSince(llvm::StringRef File, llvm::sys::TimePoint<> Start);

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_FILES_H
