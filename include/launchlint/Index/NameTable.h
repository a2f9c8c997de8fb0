//===- NameTable.h - Many entries, of which few are looked up ---*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_NAMETABLE_H
#define LAUNCHLINT_INDEX_NAMETABLE_H

#include "launchlint/Support/NameHash.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include <algorithm>
#include <deque>
#include <vector>

namespace launchlint {

/// Maps a name to many values. The editor fills one with every name of a
/// repository at each edit, so an entry is only appended to an array, and the
/// values of a name are gathered when it is first looked up.
template <typename T> class NameTable {
public:
  /// For the names of so many \p Files.
  explicit NameTable(size_t Files)
      : LastInBucket(llvm::NextPowerOf2(Files * BucketsPerFile)) {}

  /// All entries are added before the first lookup.
  void add(llvm::ArrayRef<NameHash> Names, T Value) {
    assert(Gathered.empty() && "a lookup would miss this entry");
    for (NameHash Name : Names) {
      unsigned &Last = LastInBucket[bucketOf(Name)];
      Entries.push_back({Name, unsigned(Added.size()), Last});
      Last = Entries.size();
    }
    if (!Names.empty())
      Added.push_back(Value);
  }

  /// In the order in which they were added.
  llvm::ArrayRef<T> lookUp(NameHash Name) const {
    auto [It, IsNew] = Gathered.try_emplace(Name);
    std::vector<T> &Values = It->second;
    if (IsNew) {
      for (unsigned I = LastInBucket[bucketOf(Name)]; I;
           I = Entries[I - 1].Earlier)
        if (Entries[I - 1].Name == Name)
          Values.push_back(Added[Entries[I - 1].Value]);
      std::reverse(Values.begin(), Values.end());
    }
    return Values;
  }

private:
  static constexpr size_t BucketsPerFile = 64;

  size_t bucketOf(NameHash Name) const {
    return Name & (LastInBucket.size() - 1);
  }

  struct Entry {
    NameHash Name;
    unsigned Value;   ///< In Added.
    unsigned Earlier; ///< In its bucket. Positions count from 1.
  };

  std::deque<T> Added;
  std::deque<Entry> Entries;
  std::vector<unsigned> LastInBucket;
  mutable llvm::DenseMap<NameHash, std::vector<T>> Gathered;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_NAMETABLE_H
