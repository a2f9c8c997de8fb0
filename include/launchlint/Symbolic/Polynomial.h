//===- Polynomial.h - Sums and products, multiplied out ---------*- C++ -*-===//

#ifndef LAUNCHLINT_SYMBOLIC_POLYNOMIAL_H
#define LAUNCHLINT_SYMBOLIC_POLYNOMIAL_H

#include "launchlint/Symbolic/Term.h"

namespace launchlint {

/// \p T with its products multiplied out, so that what can cancel does:
/// `(h - 1) * w + w` is `h * w`. A large term stays as it is.
const Term *expand(TermFactory &Terms, const Term *T);

} // namespace launchlint

#endif // LAUNCHLINT_SYMBOLIC_POLYNOMIAL_H
