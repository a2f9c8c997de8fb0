//===- Table.h - Records in memory that processes share ---------*- C++ -*-===//
//
// A hash table of a fixed size that only grows fuller. A record is written
// whole and then published by one atomic store. There is no lock, so a process
// may fork or die at any moment.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_TOOLS_RECORD_SHARED_TABLE_H
#define LAUNCHLINT_TOOLS_RECORD_SHARED_TABLE_H

#include "Shared/Records.h"
#include <string_view>
#include <type_traits>
#include <vector>

namespace launchlint::record {

class Table {
public:
  /// `Memory` starts as zeros, which are an empty table.
  Table(void *Memory, size_t Bytes);

  Totals &totals() const;

  /// Finds or adds the record with this key. A new one's value is `ValueBytes`
  /// zeros. Returns 0 if the table is full.
  Ref intern(RecordKind Kind, std::string_view Key, size_t ValueBytes = 0);

  /// Adds a record that only the result leads to. Returns 0 if the table is
  /// full. Later records have greater offsets.
  Ref append(RecordKind Kind, std::string_view Key, size_t ValueBytes = 0);

  /// The interned records of a kind, oldest first.
  std::vector<Ref> all(RecordKind Kind) const;

  /// Empty if `Record` is none, or does not lie in the table.
  std::string_view key(Ref Record) const;

  template <typename T> T keyAs(Ref Record) const {
    T Result{};
    if (std::string_view Key = key(Record); Key.size() == sizeof(T))
      Key.copy(reinterpret_cast<char *>(&Result), sizeof(T));
    return Result;
  }

  /// The value of a call path, or null if `Record` is not one.
  Counters *counters(Ref Record) const;

private:
  struct Header;
  struct Prefix;

  const Prefix *prefix(Ref Record) const;

  char *Base;
  size_t Bytes;
  Header *Head;
  std::atomic<Ref> *Slots;
  size_t SlotCount;
};

template <typename T> std::string_view bytesOf(const T &Record) {
  static_assert(std::has_unique_object_representations_v<T>);
  return {reinterpret_cast<const char *>(&Record), sizeof(T)};
}

} // namespace launchlint::record

#endif
