//===- Table.cpp - Records in memory that processes share -----------------===//

#include "Shared/Table.h"
#include <algorithm>
#include <cstring>

using namespace launchlint::record;

/// The slots follow the header, and the records follow the slots.
struct Table::Header {
  Totals Run;
  std::atomic<uint64_t> RecordBytes;
};

/// The key follows the prefix, and the value follows the key.
struct Table::Prefix {
  RecordKind Kind;
  uint32_t KeyBytes;
};

static constexpr size_t BytesPerSlot = 256;

static size_t aligned(size_t Bytes) { return (Bytes + 7) / 8 * 8; }

/// FNV-1a, which unlike std::hash is the same in every build.
static uint64_t hashOf(std::string_view Key) {
  uint64_t Hash = 0xcbf29ce484222325;
  for (unsigned char Byte : Key)
    Hash = (Hash ^ Byte) * 0x100000001b3;
  return Hash ^ (Hash >> 32);
}

Table::Table(void *Memory, size_t Bytes)
    : Base(static_cast<char *>(Memory)), Bytes(Bytes),
      Head(static_cast<Header *>(Memory)),
      Slots(reinterpret_cast<std::atomic<Ref> *>(Head + 1)),
      SlotCount(Bytes / BytesPerSlot) {}

Totals &Table::totals() const { return Head->Run; }

Ref Table::append(RecordKind Kind, std::string_view Key, size_t ValueBytes) {
  size_t Size = sizeof(Prefix) + aligned(Key.size()) + aligned(ValueBytes);
  size_t Offset = aligned(sizeof(Header) + SlotCount * sizeof(Ref)) +
                  Head->RecordBytes.fetch_add(Size);
  if (Offset + Size > Bytes) {
    totals().TableIsFull = true;
    return 0;
  }
  Prefix Start{Kind, static_cast<uint32_t>(Key.size())};
  std::memcpy(Base + Offset, &Start, sizeof(Start));
  std::copy(Key.begin(), Key.end(), Base + Offset + sizeof(Start));
  return Offset;
}

Ref Table::intern(RecordKind Kind, std::string_view Key, size_t ValueBytes) {
  uint64_t Hash = hashOf(Key);
  Ref Added = 0;
  for (size_t Step = 0; Step < SlotCount; ++Step) {
    std::atomic<Ref> &Slot = Slots[(Hash + Step) % SlotCount];
    Ref Found = Slot.load();
    if (!Found) {
      if (!Added)
        Added = append(Kind, Key, ValueBytes);
      if (!Added || Slot.compare_exchange_strong(Found, Added))
        return Added;
    }
    const Prefix *Start = prefix(Found);
    if (Start && Start->Kind == Kind && key(Found) == Key)
      return Found;
  }
  totals().TableIsFull = true;
  return 0;
}

std::vector<Ref> Table::all(RecordKind Kind) const {
  std::vector<Ref> Records;
  for (size_t I = 0; I < SlotCount; ++I) {
    Ref Record = Slots[I].load();
    if (const Prefix *Start = prefix(Record); Start && Start->Kind == Kind)
      Records.push_back(Record);
  }
  std::sort(Records.begin(), Records.end());
  return Records;
}

// The watched program can overwrite the table, so offsets are checked.
const Table::Prefix *Table::prefix(Ref Record) const {
  if (!Record || Record % 8 || Record + sizeof(Prefix) > Bytes)
    return nullptr;
  const auto *Start = reinterpret_cast<const Prefix *>(Base + Record);
  return Record + sizeof(Prefix) + Start->KeyBytes > Bytes ? nullptr : Start;
}

std::string_view Table::key(Ref Record) const {
  const Prefix *Start = prefix(Record);
  if (!Start)
    return {};
  return {reinterpret_cast<const char *>(Start + 1), Start->KeyBytes};
}

Counters *Table::counters(Ref Record) const {
  size_t Offset = Record + sizeof(Prefix) + sizeof(CallPathRecord);
  if (key(Record).size() != sizeof(CallPathRecord) ||
      Offset + sizeof(Counters) > Bytes)
    return nullptr;
  return reinterpret_cast<Counters *>(Base + Offset);
}
