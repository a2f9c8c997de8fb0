//===- Cache.h - Results that are still true --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_CACHE_H
#define LAUNCHLINT_DRIVER_CACHE_H

#include "launchlint/Driver/Project.h"
#include "launchlint/Index/FileMemo.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Chrono.h"

namespace launchlint {

/// $LAUNCHLINT_CACHE_DIR, or else `launchlint` in the user's cache directory,
/// created if need be. Empty if it cannot be written to.
std::string defaultCacheDirectory();

/// Keeps each job's result with a digest of all that it depended on. Whatever
/// goes wrong with an entry makes it a miss. It looks at each source file once,
/// so it serves one run.
class ResultCache {
public:
  ResultCache(const DiskCache &Entries, Project &P) : Entries(Entries), P(P) {}

  std::optional<JobResult> lookup(const Job &J);
  void store(const Job &J, const JobResult &Result);

private:
  std::string digestInputs(const Job &J, const ParseSummary &Summary);
  bool lookupsHold(const Job &J, const ParseSummary &Summary);

  const DiskCache &Entries;
  Project &P;
  llvm::sys::TimePoint<> Start = std::chrono::system_clock::now();
  llvm::StringMap<FileMemo<std::string>> DigestsByRoot;
  llvm::StringMap<bool> Exists;
  std::map<const ResourceUsage *, std::string> LogDigests;
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_CACHE_H
