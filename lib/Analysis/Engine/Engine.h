//===- Engine.h - Runs host code on unknown inputs --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_ENGINE_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_ENGINE_H

#include "CallStack.h"
#include "Calls/CallResolver.h"
#include "Calls/Inliner.h"
#include "Calls/OpaqueCalls.h"
#include "ControlFlow.h"
#include "Destructors.h"
#include "Domain/OpaqueTests.h"
#include "Export/ExternalCalls.h"
#include "Expressions.h"
#include "Globals.h"
#include "Initializer.h"
#include "Models/ModelContext.h"
#include "Recording/KernelSettings.h"
#include "Recording/Recorder.h"
#include "Recording/WorkRecorder.h"
#include "Statements.h"
#include "StepMeter.h"
#include "UnitContext.h"
#include "Variables.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/StmtCXX.h"

namespace launchlint {

/// How an entry point is evaluated.
struct Entry {
  /// A function, or a global that is initialised.
  const clang::Decl *Code = nullptr;
  /// Why its parameters are opaque. None if they are inputs.
  Reason OpaqueBecause = {};
  bool Tentative = false; ///< See LaunchFact.
  bool Runs = true;       ///< See LaunchFact. If not, no launcher is followed.
  /// It is called in this unit too.
  bool HasCaller = false;
  /// It is evaluated for what it does, and its launches are left to its own
  /// file.
  bool IsSummarized = false;
  bool IsLastResort = false; ///< See LaunchFact.

  bool isMain() const {
    const auto *F = llvm::dyn_cast<clang::FunctionDecl>(Code);
    return F && F->isMain();
  }
};

/// Walks the AST with one state that stands for all runs: a branch splits it
/// and the end of the branch merges it again. It walks the AST and not a CFG
/// because that keeps the shape of loops, and exists for code that did not
/// resolve.
///
/// An engine serves one entry point, and only owns and connects its parts.
class Engine {
public:
  Engine(UnitContext &Shared, const Entry &Start, uint64_t Steps);

  /// Returns why the evaluation was given up, if it was.
  Reason run();

  bool isRunning() const { return Mem.Now.Live && !StepBudget.GivenUp; }
  /// Counts a step against the budget, and returns isRunning().
  bool tick();

  const Entry Start;
  StepMeter StepBudget;

  // The unit.
  clang::ASTContext &Context;
  ParsedUnit &Unit;
  const Program &Prog;
  const Conventions &Convention;
  const ModelIndex &Libraries;
  KernelTable &Kernels;
  FunctionsRun &Reach;
  SignatureTable &Signatures;
  const OutsideUses &Uses;

  // The domain.
  TermFactory &Terms;
  ValueFactory Values{Terms, Context.Idents};
  Memory Mem{Terms, Values};
  Operations Ops{Context, Terms, Values, Mem};
  OpaqueTests Tests{Values, Mem};

  // The language.
  CallStack Stack{*this};
  ControlFlow Flow{*this};
  Variables Vars{*this};
  GlobalVariables Globals{*this};
  ExprEvaluator Exprs{*this};
  Initializer Inits{*this};
  StmtExecutor Stmts{*this};
  Destructors Dtors{*this};

  // Calls.
  CallResolver Calls{*this};
  ModelContext Models{*this};
  Inliner Inlining{*this};
  OpaqueCalls Opaque{*this};
  ExternalCalls Outside{*this};

  // Facts.
  KernelSettings Settings{*this};
  Recorder Record;
  WorkRecorder RecordWork{*this};

  /// The entry point's object and arguments, with references as pointers.
  llvm::SmallVector<Value, 4> Parameters;
  Operand Result;

private:
  void callFromOutside(const clang::FunctionDecl *F);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_ENGINE_H
