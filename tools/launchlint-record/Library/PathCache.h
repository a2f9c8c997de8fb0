//===- PathCache.h - Knows a call path without unwinding --------*- C++ -*-===//
//
// Unwinding takes microseconds, but it shows where on the stack each return
// address lies. When a thread launches the same kernel at the same depth, and
// those words are unchanged, it has come by the same calls.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_PATHCACHE_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_PATHCACHE_H

#include "Library/CallStack.h"
#include "Shared/Records.h"
#include <unordered_map>

namespace launchlint::record {

class PathCache {
public:
  struct Key {
    const void *Anchor; ///< The address of the recorder's own frame.
    const void *Kernel;
    uint32_t ContextId;

    bool operator==(const Key &Other) const {
      return Anchor == Other.Anchor && Kernel == Other.Kernel &&
             ContextId == Other.ContextId;
    }
  };

  /// The calling thread's cache. It can be used while the process exits.
  static PathCache &ofThisThread();
  /// Makes every thread forget what it has cached.
  static void invalidateAll();

  /// What was added for the calls that are on the stack now.
  std::optional<Counters *> find(const Key &Launch);
  void add(const Key &Launch, std::vector<ReturnSlot> Slots, Counters *Value);

private:
  struct Path {
    std::vector<ReturnSlot> Slots;
    Counters *Value;
  };
  struct Bucket {
    std::vector<Path> Paths;
    size_t CommonSlots; ///< All the paths begin with this many equal slots.
  };
  struct Hash {
    size_t operator()(const Key &Launch) const noexcept {
      return reinterpret_cast<size_t>(Launch.Anchor) * 31 +
             reinterpret_cast<size_t>(Launch.Kernel);
    }
  };

  void clear();

  std::unordered_map<Key, Bucket, Hash> Buckets;
  size_t PathCount = 0;
  uint64_t Generation = 0;
};

} // namespace launchlint::record

#endif
