//===- Analysis.h - From an AST to launch facts -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_ANALYSIS_ANALYSIS_H
#define LAUNCHLINT_ANALYSIS_ANALYSIS_H

#include "launchlint/Analysis/AnalysisOptions.h"

namespace launchlint {

class ParsedUnit;
struct LaunchFacts;
struct UnitLinks;
struct UnitSummary;
class OtherFiles;

/// Evaluates the host code that leads to each launch in \p Unit.
void analyze(ParsedUnit &Unit, const AnalysisOptions &Options,
             LaunchFacts &Facts);

/// The same for a unit that is a part of \p Program. \p Links is for the
/// Linker.
void analyze(ParsedUnit &Unit, const AnalysisOptions &Options,
             LaunchFacts &Facts, UnitLinks &Links, OtherFiles &Program);

/// Evaluates the host code of \p Unit for the launches of other units.
UnitSummary summarize(ParsedUnit &Unit, const AnalysisOptions &Options);

} // namespace launchlint

#endif // LAUNCHLINT_ANALYSIS_ANALYSIS_H
