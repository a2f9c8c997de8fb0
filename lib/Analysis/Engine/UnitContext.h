//===- UnitContext.h - What the entry points of a unit share ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H

#include "AST/Program.h"

#include "Calls/Conventions.h"
#include "Facts/KernelTable.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace launchlint {

/// What the evaluations have shown of which functions run.
struct Reachability {
  /// Functions that were evaluated for some caller.
  llvm::SmallPtrSet<const clang::Decl *, 8> Entered;
  /// Functions that launch, and that may have been called unseen.
  FunctionSet Escaped;
  /// Those of them that the standard library calls, with values from this unit.
  FunctionSet CalledByLibrary;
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
        Kernels(Unit, Facts) {}

  ParsedUnit &Unit;
  LaunchFacts &Facts;
  const Program Prog;
  const Conventions Names;
  KernelTable Kernels;
  Reachability Reach;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H
