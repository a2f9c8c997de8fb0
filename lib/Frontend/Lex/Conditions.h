//===- Conditions.h - The macros that an #if asks for ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_CONDITIONS_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_CONDITIONS_H

#include "launchlint/Frontend/Scan.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace launchlint {

/// Whether a header or a flag may define \p Name in a build for CUDA.
bool canBeDefined(llvm::StringRef Name);

/// Whether \p Name says that a build has CUDA at all, as `HAVE_CUDA` does.
bool isCudaSwitch(llvm::StringRef Name);

/// The definitions, as "GPU" or "LEVEL=2", that may make the preprocessor take
/// all of \p Branches. Empty if there are none. A macro that \p IsDefined is
/// never changed, and a test of its value is taken to pass.
std::vector<std::string>
macrosToEnter(llvm::ArrayRef<ScannedBranch> Branches,
              llvm::function_ref<bool(llvm::StringRef)> IsDefined);

/// Whether only a build for HIP would take \p Branch, which was skipped.
bool asksForHIP(const ScannedBranch &Branch,
                llvm::function_ref<bool(llvm::StringRef)> IsDefined);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_CONDITIONS_H
