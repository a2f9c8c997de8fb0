//===- StepMeter.h - Bounds the work of an evaluation -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_STEPMETER_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_STEPMETER_H

#include "launchlint/Symbolic/Reason.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace launchlint {

/// Counts the steps of one entry point: expressions, statements and writes to
/// memory.
class StepMeter {
public:
  explicit StepMeter(uint64_t Steps) : EntryLimit(Steps), Limit(Steps) {}

  /// The steps for an entry point that leads to \p Launchers functions and
  /// launches, in a unit with \p Entries entry points. Each gets its share,
  /// whatever the others take.
  static uint64_t share(size_t Entries, size_t Launchers);

  /// Gives up if \p Count more steps are too many.
  void spend(uint64_t Count);
  void giveUp(Reason Why);

  /// Why the evaluation was given up, if it was.
  Reason GivenUp;
  uint64_t Steps = 0;
  const uint64_t EntryLimit;
  uint64_t Limit; ///< A helper lowers this for as long as it runs.
  /// Helpers and loops that ran over their budget once.
  llvm::DenseSet<const void *> TooCostly;
  /// The steps that each helper has taken in its long runs.
  llvm::DenseMap<const void *, uint64_t> Spent;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_STEPMETER_H
