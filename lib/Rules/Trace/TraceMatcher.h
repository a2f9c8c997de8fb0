//===- TraceMatcher.h - Compares formulas with recorded sizes ---*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_TRACE_TRACEMATCHER_H
#define LAUNCHLINT_LIB_RULES_TRACE_TRACEMATCHER_H

#include "Engine/Problem.h"

namespace launchlint {

/// Compares each of \p Paths with the sites of \p Recorded that may be it.
std::vector<Sighting> matchTrace(CheckContext &Context, const Trace &Recorded,
                                 llvm::ArrayRef<const LaunchFact *> Paths);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_TRACE_TRACEMATCHER_H
