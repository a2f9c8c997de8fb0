//===- Sites.h - Merges call paths into call sites --------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_PROGRAM_SITES_H
#define LAUNCHLINT_TOOLS_RECORD_PROGRAM_SITES_H

#include "Program/Symbolizer.h"
#include <optional>

namespace launchlint::record {

/// The least and the most.
using Range = std::array<uint32_t, 2>;

struct AcceptedLaunches {
  uint64_t Count = 0;
  std::array<Range, 3> Grid;
  std::array<Range, 3> Block;
  Range Threads;
  Range SharedBytes;
};

/// Apart from the count, this describes the first of them.
struct RefusedLaunches {
  uint64_t Count = 0;
  Ref Order = 0; ///< Less for a launch that was refused earlier.
  Sizes Launch;
  std::string Error;
  std::string Limit;
};

/// A kernel, on one kind of GPU, at one launch statement.
struct Site {
  std::string Kernel; ///< Mangled.
  std::string Name;
  std::string Profile;
  std::optional<int> Registers;
  std::optional<int> StaticSharedBytes;
  /// The statement's own frame. All of it is empty if unwinding failed.
  SourceFrame Statement;
  /// With a line for the statement, its nearest callers that have one. Without
  /// even a symbol it may be a stub, and these are the frames outside it.
  std::vector<SourceFrame> Callers;
  AcceptedLaunches Accepted;
  RefusedLaunches Refused;
};

/// Ordered by place, kernel and profile.
std::vector<Site> collectSites(const Table &Records);

} // namespace launchlint::record

#endif
