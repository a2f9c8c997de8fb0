//===- Search.h - Looks for values that satisfy a formula -------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_SYMBOLIC_SEARCH_H
#define LAUNCHLINT_LIB_SYMBOLIC_SEARCH_H

#include "RangeAnalysis.h"

namespace launchlint {

/// Changes \p Values until the formula holds, and returns whether it does. This
/// proves nothing when it fails, but nearly every formula about a launch has
/// many solutions, and Z3 is slow to find one among products and quotients.
bool search(const Circuit &C, const RangeAnalysis &Ranges, Valuation &Values);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_SYMBOLIC_SEARCH_H
