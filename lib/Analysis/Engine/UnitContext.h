//===- UnitContext.h - What the entry points of a unit share ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H

#include "AST/Program.h"
#include "Export/OutsideUses.h"
#include "launchlint/Analysis/AnalysisOptions.h"

#include "Models/ModelIndex.h"
#include "Recording/KernelTable.h"
#include "Recording/Streams.h"
#include "launchlint/Policy/Conventions.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace launchlint {

/// What the evaluations have shown of which functions run.
struct FunctionsRun {
  /// Functions that were evaluated for some caller.
  llvm::SmallPtrSet<const clang::Decl *, 8> Entered;
  /// Functions that launch, and that may have been called unseen.
  FunctionSet Escaped;
  /// Those of them that the standard library calls, with values from this unit.
  FunctionSet CalledByLibrary;
  /// Functions that were called and not evaluated.
  FunctionSet NotFollowed;
  /// Each function of another file whose call was recorded, after its caller.
  llvm::DenseSet<std::pair<const clang::Decl *, const clang::Decl *>> Recorded;
  /// The lambdas whose closures were made.
  FunctionSet Created;
  /// The types of the functions that were called through an unknown pointer.
  llvm::SmallPtrSet<const clang::Type *, 4> CalledBlindly;
};

/// All that outlives the evaluation of one entry point.
struct UnitContext {
  UnitContext(ParsedUnit &Unit, const AnalysisOptions &Options,
              UnitFacts &Facts)
      : Unit(Unit), Facts(Facts), Prog(Unit),
        Convention(Options.SizeGetters, Options.CheckMacros),
        Kernels(Unit, Facts, Options.ReadsKernels) {}

  ParsedUnit &Unit;
  UnitFacts &Facts;
  const Program Prog;
  const Conventions Convention;
  const ModelIndex Libraries{Unit};
  KernelTable Kernels;
  StreamFinder Streams{Unit};
  FunctionsRun Reach;
  OutsideUses Uses;
  SignatureTable Signatures{Unit};
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H
