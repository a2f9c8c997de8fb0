//===- Unknowns.h - Says what is opaque, and what would help ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_UNKNOWNS_H
#define LAUNCHLINT_LIB_RULES_ENGINE_UNKNOWNS_H

#include "launchlint/Facts/LaunchFact.h"
#include "launchlint/Rules/Finding.h"

namespace launchlint {

/// The variable furthest from the launch that holds \p S, or "". With
/// \p OrAPart, its value may be computed from that.
llvm::StringRef holderOf(const Symbol &S, const LaunchFact &Fact, bool OrAPart);

/// "'n', which is computed by code out of sight". A value with no name of its
/// own takes that of a variable of \p Fact that holds it.
std::string describeOpaque(const Symbol &S, const LaunchFact &Fact);

/// What would make \p S known in \p Fact.
Remedy remedyFor(const Symbol &S, const LaunchFact &Fact);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_UNKNOWNS_H
