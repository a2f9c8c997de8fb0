//===- UnitContext.h - What the entry points of a unit share ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H

#include "AST/Program.h"
#include "Budget.h"
#include "Calls/Conventions.h"
#include "Facts/KernelTable.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace launchlint {

/// What the evaluations have shown of which functions run.
struct Reachability {
  /// Functions that were evaluated for some caller.
  FunctionSet Entered;
  /// Functions that launch, and that may have been called unseen.
  FunctionSet Escaped;
  /// The lambdas whose closures were made.
  FunctionSet Created;
  /// The types of the functions that were called through an unknown pointer.
  llvm::SmallPtrSet<const clang::Type *, 4> CalledBlindly;
};

/// All that outlives the evaluation of one entry point.
struct UnitContext {
  UnitContext(ParsedUnit &Unit, const AnalysisOptions &Options,
              LaunchFacts &Facts)
      : Unit(Unit), Facts(Facts), Prog(Unit), Names(Options),
        Kernels(Unit, Facts), Work(Unit, Prog) {}

  ParsedUnit &Unit;
  LaunchFacts &Facts;
  const Program Prog;
  const Conventions Names;
  KernelTable Kernels;
  Reachability Reach;
  Budget Work;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H
