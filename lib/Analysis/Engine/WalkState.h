//===- WalkState.h - Where the walk from an entry point stands --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_WALKSTATE_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_WALKSTATE_H

#include "CallStack.h"
#include "StepMeter.h"
#include "UnitContext.h"
#include "launchlint/Frontend/ParsedUnit.h"

namespace launchlint {

/// How an entry point is evaluated.
struct Entry {
  /// A function, or a global that is initialised.
  const clang::Decl *Code = nullptr;
  /// Why its parameters are opaque. None if they are inputs.
  Reason OpaqueBecause = {};
  bool Tentative = false; ///< See LaunchFact.
  bool Runs = true;       ///< See LaunchFact.
  /// It is called in this unit too.
  bool HasCaller = false;
  /// It is evaluated for what it does, and its launches are left to its own
  /// file.
  bool IsSummarized = false;
  bool IsLastResort = false; ///< See LaunchFact.
  /// Calls that lead to launches are followed, though it is not known to run.
  bool FollowsLaunchers = false;

  bool isMain() const {
    const auto *F = llvm::dyn_cast<clang::FunctionDecl>(Code);
    return F && F->isMain();
  }
};

/// The state of the walk from one entry point, and the unit that it is in. Code
/// that is given this can read and change that state, but can evaluate nothing.
struct WalkState : Domain {
  WalkState(UnitContext &Shared, const Entry &Start, uint64_t Steps);

  /// Whether some run gets here, and the evaluation has not been given up.
  bool isRunning() const { return Mem.Now.Live && !Meter.GivenUp; }
  /// Counts a step against the budget, and returns isRunning().
  bool tick();
  /// Notes that \p F may be called where the walk does not follow. If it leads
  /// to a launch, it is later evaluated on opaque arguments.
  void noteUnfollowedCall(const clang::FunctionDecl *F);

  // See UnitContext.
  ParsedUnit &Unit;
  UnitFacts &Facts;
  const Program &Prog;
  const Conventions &Convention;
  const ModelIndex &Libraries;
  KernelTable &Kernels;
  StreamFinder &Streams;
  FunctionsRun &Reach;
  SignatureTable &Signatures;
  const OutsideUses &Uses;

  const Entry Start;
  StepMeter Meter;
  ControlFlow Flow{*this};
  CallStack Stack{*this, Flow};

  /// Sets the flags of StoredValues as they are before any writer has run.
  Substitution AtFirstCall;
  /// The families of the globals that have more than one writer.
  llvm::DenseSet<unsigned> SetInSeveralPlaces;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_WALKSTATE_H
