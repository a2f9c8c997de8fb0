//===- Counts.h - Opaque values that are named as counts --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_COUNTS_H
#define LAUNCHLINT_LIB_RULES_ENGINE_COUNTS_H

#include "Problem.h"

namespace launchlint {

/// Whether \p Each is kept if what code out of sight gives as a count, such as
/// `m->rows()`, is in the range of a size. If so, says that in \p RestsOn.
/// Such a count is still no input, and so never part of a witness.
bool isKeptByCounts(Problem &P, const Limit &Each,
                    std::vector<std::string> &RestsOn);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_COUNTS_H
