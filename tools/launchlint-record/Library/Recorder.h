//===- Recorder.h - Puts a launch into the table ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_RECORDER_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_RECORDER_H

#include "Library/Calls.h"
#include "Shared/Table.h"

namespace launchlint::record {

/// Records a launch that the program made through `Domain`. It must be called
/// from CUPTI's callback, once `Call` has returned.
void recordLaunch(Table &Records, const Launch &Seen, cuda::Domain Domain,
                  const cuda::Call &Call);

} // namespace launchlint::record

#endif
