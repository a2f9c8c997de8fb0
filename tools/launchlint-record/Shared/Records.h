//===- Records.h - What the table holds -------------------------*- C++ -*-===//
//
// The library writes these records and the program reads them. They contain no
// pointers, so that processes which make the same launch share one record.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_TOOLS_RECORD_SHARED_RECORDS_H
#define LAUNCHLINT_TOOLS_RECORD_SHARED_RECORDS_H

#include <array>
#include <atomic>
#include <cstdint>

namespace launchlint::record {

/// A record's offset in the table, or 0 for none.
using Ref = uint32_t;
using Dim3 = std::array<uint32_t, 3>;

enum class RecordKind : uint32_t { Text, Problem, Module, CallPath, Refusal };

struct Sizes {
  Dim3 Grid;
  Dim3 Block;
  uint32_t SharedBytes;
};

/// A file's size, and the seconds and nanoseconds of its last change.
using FileStamp = std::array<int64_t, 3>;

/// A program or a shared library.
struct ModuleRecord {
  Ref Path;
  uint32_t IsPositionIndependent;
  FileStamp Stamp;
};

struct FrameRecord {
  Ref Module;
  /// Whether a tail call may have removed a frame just inside this one.
  uint32_t IsUncertain;
  /// The return address, as the module's file counts addresses.
  uint64_t Offset;
};

/// A kernel on one kind of GPU, and the calls that led to its launch. A record
/// of this kind has `Counters` as its value.
struct CallPathRecord {
  Ref Kernel;
  uint32_t Capability;       ///< 90 for sm_90, or 0 if unknown.
  int32_t Registers;         ///< Negative if unknown.
  int32_t StaticSharedBytes; ///< Negative if unknown.
  /// Innermost first, up to the first that has no module.
  std::array<FrameRecord, 16> Frames;
};

struct RefusalRecord {
  Sizes Launch;
  Ref Error;
  Ref Limit;
};

/// The least and the most of some values. It is empty when its bytes are zero.
class AtomicRange {
public:
  void include(uint32_t Value) {
    raise(InvertedLeast, ~Value);
    raise(Most, Value);
  }
  uint32_t least() const { return ~InvertedLeast.load(); }
  uint32_t most() const { return Most.load(); }

private:
  static void raise(std::atomic<uint32_t> &Bound, uint32_t Value) {
    uint32_t Old = Bound.load(std::memory_order_relaxed);
    while (Old < Value && !Bound.compare_exchange_weak(Old, Value)) {
    }
  }

  std::atomic<uint32_t> InvertedLeast;
  std::atomic<uint32_t> Most;
};

/// The launches of one call path. A count rises last, so a process that is
/// killed leaves no launch counted without its sizes.
struct Counters {
  std::atomic<uint64_t> Accepted;
  std::atomic<uint64_t> Refused;
  std::atomic<Ref> FirstRefusal;
  std::array<AtomicRange, 3> Grid;
  std::array<AtomicRange, 3> Block;
  AtomicRange Threads;
  AtomicRange SharedBytes;
};

/// What belongs to the whole run.
struct Totals {
  std::atomic<uint64_t> Processes;
  /// Refused launches for which the table had no room.
  std::atomic<uint64_t> LostRefusals;
  /// Launches that failed for another reason than their configuration.
  std::atomic<uint64_t> OtherFailures;
  std::atomic<int32_t> FirstOtherError;
  std::atomic<bool> TableIsFull;
};

} // namespace launchlint::record

#endif
