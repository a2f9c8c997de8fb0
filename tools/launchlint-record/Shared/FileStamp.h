//===- FileStamp.h - Tells whether a file was replaced ----------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_SHARED_FILESTAMP_H
#define LAUNCHLINT_TOOLS_RECORD_SHARED_FILESTAMP_H

#include "Shared/Records.h"
#include <string>
#include <sys/stat.h>

namespace launchlint::record {

/// Zeros if there is no such file.
inline FileStamp stampOf(const std::string &Path) {
  struct stat Status;
  if (stat(Path.c_str(), &Status) != 0)
    return {};
  return {Status.st_size, Status.st_mtim.tv_sec, Status.st_mtim.tv_nsec};
}

} // namespace launchlint::record

#endif
