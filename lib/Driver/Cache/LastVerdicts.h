//===- LastVerdicts.h - Verdicts that an edit leaves true -------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_CACHE_LASTVERDICTS_H
#define LAUNCHLINT_LIB_DRIVER_CACHE_LASTVERDICTS_H

#include "launchlint/Driver/Pipeline.h"

namespace launchlint {

class FactDigest;

/// The result that \p J had last time, if its facts are still \p Facts and
/// \p Program gives the same answers. Otherwise that of \p Judge, which must
/// rest on no more than those and Job::Check, and is kept in \p Cache.
UnitResult recallOrJudge(const DiskCache &Cache, Job J, const FactDigest &Facts,
                         OtherFiles &Program,
                         llvm::function_ref<UnitResult(OtherFiles &)> Judge);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_CACHE_LASTVERDICTS_H
