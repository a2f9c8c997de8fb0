//===- Provenance.h - What the trail of a value tells -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_DOMAIN_PROVENANCE_H
#define LAUNCHLINT_LIB_ANALYSIS_DOMAIN_PROVENANCE_H

#include "Value.h"

namespace launchlint {

/// The step by which a value came into the call \p Frame, if it has not been
/// changed since.
const Step *enteredUnchanged(const Step *Trail, unsigned Frame);

/// The variables and parameters that a value passed through unchanged, latest
/// first.
llvm::SmallVector<const Step *> copiesOf(const Step *Trail);

/// What a value was rounded up by dividing by, as in `(n + d - 1) / d`,
/// `n / d + 1` and `ceil(n / (float)d)`. Null if it is no such quotient.
const Term *roundingDivisor(const Step *Trail);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_DOMAIN_PROVENANCE_H
