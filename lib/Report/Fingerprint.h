//===- Fingerprint.h - What names a finding over time -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_REPORT_FINGERPRINT_H
#define LAUNCHLINT_LIB_REPORT_FINGERPRINT_H

#include "launchlint/Report/Report.h"

namespace launchlint {

/// The line of \p F without spacing and comments, which is all of its
/// place that survives edits around it.
std::string codeOf(const Finding &F, Sources &Files);

/// The same for \p C, and without the names of the two functions, so that
/// either may be renamed.
std::string codeOf(const BlamedCall &C, Sources &Files);

/// A digest of the few lines of its function that lead up to \p F.
std::string contextOf(const Finding &F, Sources &Files);

/// A name for each finding of \p R, suppressed or not, that no other has.
std::map<const Finding *, std::string> fingerprints(const Report &R,
                                                    Sources &Files);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_REPORT_FINGERPRINT_H
