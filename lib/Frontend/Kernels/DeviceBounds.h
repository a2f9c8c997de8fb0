//===- DeviceBounds.h - Launch bounds of the device passes ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_KERNELS_DEVICEBOUNDS_H
#define LAUNCHLINT_LIB_FRONTEND_KERNELS_DEVICEBOUNDS_H

#include "Lex/Directives.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace launchlint {

/// The fewest threads that any branch of \p Regions allows \p Kernel. Skipped
/// branches are only text, so each bound must be a number or a parameter of the
/// kernel's template.
std::optional<int64_t>
leastBoundIn(llvm::ArrayRef<const Directives::DeviceRegion *> Regions,
             const clang::FunctionDecl *Kernel);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_KERNELS_DEVICEBOUNDS_H
