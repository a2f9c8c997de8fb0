//===- Trace.h - The trace, as JSON -----------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_PROGRAM_TRACE_H
#define LAUNCHLINT_TOOLS_RECORD_PROGRAM_TRACE_H

#include "Program/Sites.h"

namespace launchlint::record {

/// The format is described in docs/record.md.
std::string formatTrace(const std::vector<Site> &Sites,
                        const std::vector<std::string> &Problems);

} // namespace launchlint::record

#endif
