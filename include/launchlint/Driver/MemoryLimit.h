//===- MemoryLimit.h - How much memory a worker may take --------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_MEMORYLIMIT_H
#define LAUNCHLINT_DRIVER_MEMORYLIMIT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace launchlint {

// A limit is a number of MiB of resident memory, and 0 means that there is
// none.

/// Reads "512M", "4G", "1.5 GiB", or a number of MiB.
llvm::Expected<unsigned> parseMemoryLimit(llvm::StringRef Text);

/// 4 GiB, or less if \p Workers that take so much would not fit the machine,
/// but at least 1 GiB.
unsigned defaultMemoryLimit(size_t Workers);

/// Makes this process exit with \p Status soon after it has grown by more than
/// \p Limit. What it shares with its parent, such as the index, does not count.
void enforceMemoryLimit(unsigned Limit, int Status);

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_MEMORYLIMIT_H
