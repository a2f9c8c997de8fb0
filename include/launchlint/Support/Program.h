//===- Program.h - Runs another program -------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_SUPPORT_PROGRAM_H
#define LAUNCHLINT_SUPPORT_PROGRAM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace launchlint {

struct ProgramResult {
  int Status;
  std::string Said; ///< Its standard output, or on failure its standard error.
};

/// Runs \p Command, whose first word is a path, with no input, and waits for
/// it.
llvm::Expected<ProgramResult> runProgram(
    llvm::ArrayRef<llvm::StringRef> Command,
    std::optional<llvm::ArrayRef<llvm::StringRef>> Environment = std::nullopt);

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_PROGRAM_H
