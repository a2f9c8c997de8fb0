//===- Fix.h - Applying fixes to files --------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_REPORT_FIX_H
#define LAUNCHLINT_REPORT_FIX_H

#include "launchlint/Rules/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Chrono.h"
#include "llvm/Support/Error.h"

namespace launchlint {

/// Applies the fixes of \p Findings that Triage chose, and calls \p Fixed for
/// each finding that it mends. A file is replaced whole or not at all, and is
/// left alone if it changed after \p Start, when the analysis began.
llvm::Error applyFixes(llvm::ArrayRef<Finding> Findings,
                       llvm::sys::TimePoint<> Start,
                       llvm::function_ref<void(const Finding &)> Fixed);

} // namespace launchlint

#endif // LAUNCHLINT_REPORT_FIX_H
