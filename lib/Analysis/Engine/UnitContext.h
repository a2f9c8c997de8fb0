//===- UnitContext.h - What the entry points of a unit share ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H

#include "AST/Program.h"
#include "Export/Signatures.h"
#include "launchlint/Analysis/AnalysisOptions.h"

#include "Models/ModelIndex.h"
#include "Recording/KernelTable.h"
#include "launchlint/Policy/Conventions.h"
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
              LaunchFacts &Facts, bool IsLinked)
      : Unit(Unit), Facts(Facts), IsLinked(IsLinked), Prog(Unit),
        Convention(Options.SizeGetters, Options.CheckMacros),
        Kernels(Unit, Facts, Options.ReadsKernels) {}

  ParsedUnit &Unit;
  LaunchFacts &Facts;
  /// Other files will be asked about what this one cannot tell.
  const bool IsLinked;
  const Program Prog;
  const Conventions Convention;
  const ModelIndex Libraries{Unit};
  KernelTable Kernels;
  Reachability Reach;
  /// Whether a global of a file with `main` is named in no other file.
  std::function<bool(const clang::VarDecl *)> IsOwnGlobal =
      [](const clang::VarDecl *) { return false; };
  /// Whether the initialiser of a global in another file may call some code.
  std::function<bool(const clang::Decl *)> IsCalledAtStartup =
      [](const clang::Decl *) { return false; };
  SignatureTable Signatures{Unit};
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNITCONTEXT_H
