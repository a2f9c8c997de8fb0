//===- Likelihood.h - Whether someone could meet a warning ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_LIKELIHOOD_H
#define LAUNCHLINT_LIB_RULES_ENGINE_LIKELIHOOD_H

#include "Problem.h"

namespace launchlint {

/// Replaces \p Failing, which breaks \p Each where \p Where holds, by inputs
/// that someone could pass. If it is proved that there are none, returns what
/// speaks against those that there are.
Doubt makeOrdinary(Problem &P, const Limit &Each, const Term *Where,
                   Assignment &Failing);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_LIKELIHOOD_H
