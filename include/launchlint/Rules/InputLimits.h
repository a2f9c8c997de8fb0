//===- InputLimits.h - What each entry point supports -----------*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_INPUTLIMITS_H
#define LAUNCHLINT_RULES_INPUTLIMITS_H

#include "launchlint/Support/CallPath.h"
#include <optional>

namespace launchlint {

/// How far one input can go.
struct InputBound {
  std::string Input; ///< Or a formula of several, as "batch * heads".
  int64_t Value = 0;
  bool IsLeast = false; ///< Value is the least that works, and not the largest.
  /// "'bits' is 2", if it holds for certain values of other inputs.
  std::string Given = "";
};

/// "up to 524,280" or "from 16".
std::string toString(const InputBound &Bound);

struct InputLimit {
  /// None for a launch that fails otherwise, or that was not decided.
  std::optional<InputBound> Bound;
  std::string Reason; ///< What happens past the bound, or why there is none.
  Location Where;
};

struct EntryLimits {
  EntryPoint Start;
  /// Past these, a launch fails.
  std::vector<InputLimit> Limits = {};
  /// Past these, the code's own tests let no run get to a launch.
  std::vector<InputLimit> Tested = {};
};

/// Leaves one record for each entry point, sorted by place. Each has the
/// tightest limit of each input.
void mergeLimits(std::vector<EntryLimits> &Entries);

/// The limits of \p Entry as they are shown: each input once, the nearest
/// first.
std::vector<InputLimit> rowsOf(const EntryLimits &Entry);

} // namespace launchlint

#endif // LAUNCHLINT_RULES_INPUTLIMITS_H
