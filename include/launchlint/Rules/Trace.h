//===- Trace.h - The launches of recorded runs ------------------*- C++ -*-===//
//
// launchlint-record writes a trace, and docs/record.md has its format.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_RULES_TRACE_H
#define LAUNCHLINT_RULES_TRACE_H

#include "launchlint/Support/Location.h"
#include "llvm/Support/Error.h"
#include <array>
#include <optional>
#include <vector>

namespace launchlint {

struct Profile;

struct SeenRange {
  uint64_t Least = 0, Most = 0;
};

struct AcceptedLaunches {
  uint64_t Count = 0;
  std::array<SeenRange, 3> Grid, Block;
  SeenRange Threads, SharedBytes;
};

/// The sizes are those of the first.
struct RefusedLaunches {
  uint64_t Count = 0;
  std::array<uint64_t, 3> Grid = {}, Block = {};
  uint64_t SharedBytes = 0;
  std::string Error;
  std::string Limit; ///< That was broken, in the recorder's words.
};

struct RecordedLaunches {
  std::optional<AcceptedLaunches> Accepted;
  std::optional<RefusedLaunches> Refused;

  bool empty() const { return !Accepted && !Refused; }
  void add(const RecordedLaunches &Other);
};

/// "grid (4, 65536, 1) block (32, 8, 1) shared 0".
std::string describeSizes(const RefusedLaunches &Refused);
/// "ran 5 times with grid (4, 1 to 16384, 1) block (32, 8, 1) shared 0".
std::string toString(const RecordedLaunches &Seen);

/// "scale" for the Kernel::Name "lib::scale<float>", as a trace has it.
llvm::StringRef baseNameOf(llvm::StringRef Kernel);

/// A line of the recorded program.
struct TraceFrame {
  std::string File;
  unsigned Line = 0;
  /// The lines of its statement. Compilers differ in which of them they give.
  unsigned FirstLine = 0, LastLine = 0;

  bool holds(const Location &Where) const {
    return FirstLine <= Where.Line && Where.Line <= LastLine &&
           Where.File == File;
  }
};

/// The launches of one kernel from one place.
struct TracedSite {
  std::string Symbol;
  std::string KernelName; ///< Without namespaces and template arguments.
  const Profile *GPU = nullptr;
  std::optional<int64_t> Registers, StaticSharedBytes;
  /// Innermost first. It is empty if the program had no debug information.
  std::vector<TraceFrame> Stack;
  /// A tail call may have hidden the launch's own frame.
  bool IsLineUncertain = false;
  RecordedLaunches Seen;

  /// Whether it may be of the kernel with this Kernel::Name.
  bool mayBeOf(llvm::StringRef Kernel) const;
  bool passesThrough(const Location &Where) const;
};

struct Trace {
  /// Adds the trace in \p Text.
  llvm::Error add(llvm::StringRef Text);

  std::vector<TracedSite> Sites;
  /// Why the recorder may have missed launches.
  std::vector<std::string> Problems;
  std::string Digest; ///< Of all that a check may depend on.
};

} // namespace launchlint

#endif // LAUNCHLINT_RULES_TRACE_H
