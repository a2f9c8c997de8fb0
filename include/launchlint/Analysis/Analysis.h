//===- Analysis.h - From an AST to launch facts -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_ANALYSIS_ANALYSIS_H
#define LAUNCHLINT_ANALYSIS_ANALYSIS_H

#include "launchlint/Analysis/AnalysisOptions.h"
#include "launchlint/Facts/OutsideUse.h"
#include <memory>

namespace launchlint {

class ParsedUnit;
struct UnitFacts;

/// Evaluates the host code that leads to each launch of one unit. It reads no
/// other file.
class Analysis {
public:
  static std::unique_ptr<Analysis>
  create(ParsedUnit &Unit, const AnalysisOptions &Options, UnitFacts &Facts);
  virtual ~Analysis() = default;

  /// The caller clears MayHappen where it can, before `run`.
  virtual llvm::MutableArrayRef<OutsideUse> outsideUses() = 0;
  /// Fills in the facts.
  virtual void run() = 0;
};

/// Evaluates the host code of \p Unit for the launches of other units.
UnitSummary summarize(ParsedUnit &Unit, const AnalysisOptions &Options);

} // namespace launchlint

#endif // LAUNCHLINT_ANALYSIS_ANALYSIS_H
