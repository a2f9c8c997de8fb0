//===- Likelihood.h - Whether someone could meet a warning ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_LIKELIHOOD_H
#define LAUNCHLINT_LIB_RULES_ENGINE_LIKELIHOOD_H

#include "Problem.h"

namespace launchlint {

/// Why no input that someone would pass breaks \p Each, which \p Failing does.
/// Empty unless that is proved.
std::string whyUnlikely(Problem &P, const Limit &Each,
                        const Assignment &Failing);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_LIKELIHOOD_H
