//===- Causes.h - The findings that one change would mend -------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_REPORT_CAUSES_H
#define LAUNCHLINT_LIB_REPORT_CAUSES_H

#include "launchlint/Report/Report.h"

namespace launchlint {

/// Findings with one cause. The first stands for the others.
using Item = std::vector<const Finding *>;

/// Sorts \p Findings into items, in the order of their first. Those that are in
/// an \p Overview also share one if they take too much or too little of the
/// same kind of input, in whatever function.
std::vector<Item>
groupByCause(llvm::ArrayRef<Finding> Findings, Sources &Files,
             llvm::function_ref<bool(const Finding &)> Overview);

/// A note at each finding of \p Alike but the first.
std::vector<Note> furtherPlacesOf(const Item &Alike);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_REPORT_CAUSES_H
