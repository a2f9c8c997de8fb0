//===- Report.h - What the user reads after a run ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_PROGRAM_REPORT_H
#define LAUNCHLINT_TOOLS_RECORD_PROGRAM_REPORT_H

#include "Program/Sites.h"
#include <ostream>

namespace launchlint::record {

/// Names the refused launches, in the order in which they happened.
void printRefusals(std::ostream &Out, const std::vector<Site> &Sites);

void printSummary(std::ostream &Out, const std::vector<Site> &Sites,
                  const Totals &Run, bool IsComplete);

} // namespace launchlint::record

#endif
