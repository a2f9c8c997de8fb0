//===- PathCache.cpp - Knows a call path without unwinding ----------------===//

#include "Library/PathCache.h"
#include <algorithm>
#include <pthread.h>

using namespace launchlint::record;

/// A thread starts afresh after this many, which bounds its memory.
static constexpr size_t MaxPaths = 16384;

static std::atomic<uint64_t> CurrentGeneration;

PathCache &PathCache::ofThisThread() {
  // A thread_local object would be destroyed before the program's own
  // destructors, which may launch kernels.
  static const pthread_key_t Key = [] {
    pthread_key_t New;
    if (pthread_key_create(
            &New, [](void *Cache) { delete static_cast<PathCache *>(Cache); }))
      throw std::bad_alloc();
    return New;
  }();
  auto *Cache = static_cast<PathCache *>(pthread_getspecific(Key));
  if (!Cache) {
    Cache = new PathCache;
    pthread_setspecific(Key, Cache);
  }
  return *Cache;
}

void PathCache::invalidateAll() { ++CurrentGeneration; }

void PathCache::clear() {
  Buckets.clear();
  PathCount = 0;
}

/// Reads from the innermost slot outwards. A slot is thus read only if the
/// frames inside it are those that once led to it.
static bool areUnchanged(const std::vector<ReturnSlot> &Slots, size_t Begin,
                         size_t End) {
  for (size_t I = Begin; I < End; ++I)
    if (!Slots[I].isUnchanged())
      return false;
  return true;
}

std::optional<Counters *> PathCache::find(const Key &Launch) {
  if (uint64_t Current = CurrentGeneration; Generation != Current) {
    Generation = Current;
    clear();
  }
  auto Found = Buckets.find(Launch);
  if (Found == Buckets.end())
    return std::nullopt;
  const auto &[Paths, Common] = Found->second;
  if (areUnchanged(Paths.front().Slots, 0, Common))
    for (const Path &Known : Paths)
      if (areUnchanged(Known.Slots, Common, Known.Slots.size()))
        return Known.Value;
  return std::nullopt;
}

void PathCache::add(const Key &Launch, std::vector<ReturnSlot> Slots,
                    Counters *Value) {
  if (Slots.empty())
    return;
  if (++PathCount > MaxPaths)
    clear();
  auto [Place, IsNew] =
      Buckets.try_emplace(Launch, Bucket{{{Slots, Value}}, Slots.size()});
  if (IsNew)
    return;
  auto &[Paths, Common] = Place->second;
  auto First = Paths.front().Slots.begin();
  Common =
      std::mismatch(First, First + Common, Slots.begin(), Slots.end()).first -
      First;
  Paths.push_back({std::move(Slots), Value});
}
