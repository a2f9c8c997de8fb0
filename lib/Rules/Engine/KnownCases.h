//===- KnownCases.h - Where opaque values do not matter ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_KNOWNCASES_H
#define LAUNCHLINT_LIB_RULES_ENGINE_KNOWNCASES_H

#include "launchlint/Symbolic/Term.h"

namespace launchlint {

/// A condition with no opaque symbol under which \p Condition holds, whatever
/// those are: the inputs steer clear of them, or they only choose among values
/// that all meet it. Null if none is found.
const Term *whateverIsOpaque(TermFactory &Terms, const Term *Condition);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_KNOWNCASES_H
