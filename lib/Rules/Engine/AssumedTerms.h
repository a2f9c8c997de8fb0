//===- AssumedTerms.h - What an assumption speaks of ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_ASSUMEDTERMS_H
#define LAUNCHLINT_LIB_RULES_ENGINE_ASSUMEDTERMS_H

#include "Launch.h"

namespace launchlint {

/// The terms that the subject of \p A can stand for at \p L, whose unknowns are
/// \p Symbols. Empty if it names something that \p L does not have.
TermSet meaningsOf(const Assumption &A, const Launch &L,
                   const TermSet &Symbols);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_ASSUMEDTERMS_H
