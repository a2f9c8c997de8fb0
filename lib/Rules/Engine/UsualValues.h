//===- UsualValues.h - A witness that someone could hold --------*- C++ -*-===//
//
// The least witness has every input but one at 1, and may read an extent of a
// tensor that has no dimensions. These functions change what they can of that,
// while the launch is still reached and breaks the same limits. They only
// evaluate, and so spend none of the solver's budget.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_USUALVALUES_H
#define LAUNCHLINT_LIB_RULES_ENGINE_USUALVALUES_H

#include "Problem.h"

namespace launchlint {

/// Gives each tensor in \p Failing, which breaks \p Each, a rank that has the
/// extents that are read of it.
void agreeOnRanks(Problem &P, const Limit &Each, Assignment &Failing);

/// \p Failing with the usual value for each size that is not in \p Kept, and
/// with numbers of elements that agree with those. If \p Balance is not null,
/// it is lowered to where the launch just fails.
Assignment withUsualValues(Problem &P, const Limit &Each, Assignment Failing,
                           const TermSet &Kept, const Term *Balance);

/// No tensor has fewer elements than the product of its extents.
const Term *tensorsAgree(const Problem &P);

/// About how much data \p Values stand for, at four bytes an element: what the
/// largest tensor holds, or what the grid covers if that is more.
Int dataBytes(Problem &P, const Assignment &Values);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_USUALVALUES_H
