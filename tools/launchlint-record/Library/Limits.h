//===- Limits.h - Says which limit a refused launch broke -------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_LIMITS_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_LIMITS_H

#include "Library/Calls.h"
#include <string>

namespace launchlint::record {

/// A sentence such as "grid.y is 65,536, and the limit is 65,535", or nothing
/// if the launch is within every limit that the driver tells of.
std::optional<std::string> findBrokenLimit(const Launch &Refused);

/// The name of an error that refuses a launch's configuration. Null for any
/// other, such as one that an earlier kernel left behind.
const char *refusalName(int Error, cuda::Domain Domain);

} // namespace launchlint::record

#endif
