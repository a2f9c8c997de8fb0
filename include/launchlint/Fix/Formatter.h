//===- Formatter.h - Gives edits the project's format -----------*- C++ -*-===//

#ifndef LAUNCHLINT_FIX_FORMATTER_H
#define LAUNCHLINT_FIX_FORMATTER_H

#include "launchlint/Report/Sources.h"
#include "launchlint/Rules/Finding.h"

namespace clang::format {
struct FormatStyle;
} // namespace clang::format

namespace launchlint {

/// That of the `.clang-format` above \p File, or one that changes nothing.
clang::format::FormatStyle formatStyleOf(llvm::StringRef File,
                                         llvm::StringRef Text);

/// \p Edits, which must not overlap, with the lines that they touch formatted.
/// That takes a pass over each whole file, so do it once for all that are made.
std::vector<Replacement> formatEdits(llvm::ArrayRef<Replacement> Edits,
                                     Sources &Files);

} // namespace launchlint

#endif // LAUNCHLINT_FIX_FORMATTER_H
