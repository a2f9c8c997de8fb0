//===- Traces.h - Reads traces, and finds their files -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_TRACES_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_TRACES_H

#include "launchlint/Index/FileTree.h"
#include "launchlint/Rules/Trace.h"
#include "llvm/ADT/ArrayRef.h"

namespace launchlint {

/// Reads the traces at \p Paths as one. They may have been recorded on another
/// machine, so each frame gets the file under \p Roots that it stands for.
llvm::Expected<Trace> readTraces(llvm::ArrayRef<std::string> Paths,
                                 llvm::ArrayRef<std::string> Roots,
                                 FileTree &Disk);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_TRACES_H
