//===- Handles.h - Objects whose copies share their sizes -------*- C++ -*-===//
//
// A copy of a tensor is another name for it, so resizing one resizes both. The
// copies are one unknown value, and StateManager keeps what that has become.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_HANDLES_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_HANDLES_H

#include "Engine/WalkState.h"

namespace launchlint {

/// Whether the model \p Class, which may be null, declares `is_handle`.
bool isHandle(const clang::CXXRecordDecl *Class);

/// Makes the handles opaque that \p Call, which is not followed, may resize.
/// That takes no reference, and `const` does not prevent it.
void invalidateResizedHandles(WalkState &E, const Invocation &Call);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_HANDLES_H
