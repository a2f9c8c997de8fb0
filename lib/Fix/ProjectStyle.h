//===- ProjectStyle.h - How a project checks things -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FIX_PROJECTSTYLE_H
#define LAUNCHLINT_LIB_FIX_PROJECTSTYLE_H

#include "Editor.h"

namespace launchlint {

/// Lines that stop the program with \p Message unless \p Condition holds, which
/// is \p Negation in other words. They use the project's own check if \p C can
/// at its token \p At.
std::string stopUnless(Workbench &W, Editor &Edit, const Code &C, size_t At,
                       llvm::StringRef Condition, llvm::StringRef Negation,
                       llvm::StringRef Message);

/// The same for \p Call of the CUDA runtime, which must succeed.
std::string checkedCall(Workbench &W, Editor &Edit, const Code &C, size_t At,
                        llvm::StringRef Call, llvm::StringRef Message);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FIX_PROJECTSTYLE_H
