//===- Reproduction.h - From a finding to its reproducer --------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_REPRODUCTION_H
#define LAUNCHLINT_DRIVER_REPRODUCTION_H

#include "launchlint/Driver/Run.h"

namespace launchlint {

/// The text of a reproducer of \p F, which a run with
/// RunOptions::WantsRunnableWitness found. The error says why there is none.
llvm::Expected<std::string> reproduce(Project &P, const RunOptions &Options,
                                      const Finding &F);

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_REPRODUCTION_H
