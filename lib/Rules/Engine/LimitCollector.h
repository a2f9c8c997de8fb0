//===- LimitCollector.h - Notes what each entry point supports --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_LIMITCOLLECTOR_H
#define LAUNCHLINT_LIB_RULES_ENGINE_LIMITCOLLECTOR_H

#include "Target.h"
#include "launchlint/Rules/Checker.h"

namespace launchlint {

/// Sees each verdict before the callers have had their say, while its inputs
/// are still those of one entry point.
class LimitCollector {
public:
  explicit LimitCollector(CheckContext &Context) : Context(Context) {}

  void add(JudgedPath Path);
  void add(const LaunchFact &Fact, const Verdict &V);
  std::vector<EntryLimits> take();

private:
  std::vector<InputLimit> testedBefore(const LaunchFact &Fact);

  CheckContext &Context;
  std::vector<EntryLimits> Entries; ///< One for each path.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_LIMITCOLLECTOR_H
