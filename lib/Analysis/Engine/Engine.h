//===- Engine.h - Runs host code on unknown inputs --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_ENGINE_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_ENGINE_H

#include "Expressions.h"

namespace launchlint {

/// Walks the AST with one state that stands for all runs: a branch splits it
/// and the end of the branch merges it again. It walks the AST and not a CFG
/// because that keeps the shape of loops, and exists for code that did not
/// resolve.
///
/// An engine serves one entry point, and only owns and connects its parts. No
/// part includes this file.
class Engine final : public Evaluator {
public:
  using Evaluator::Evaluator;

  /// Returns why the evaluation was given up, if it was.
  Reason run();

  Operand evaluate(const clang::Expr *Ex) override {
    return Exprs.evaluate(Ex);
  }
  void execute(const clang::Stmt *S) override { Stmts.execute(S); }
  void executeBody(const clang::FunctionDecl *F) override {
    Stmts.executeBody(F);
  }
  void initialize(Value Place, clang::QualType T,
                  const clang::Expr *Init) override {
    Inits.initialize(Place, T, Init);
  }
  Operand call(Invocation &Call) override { return Calls.call(Call); }
  Operand call(Value Callee, Invocation &Call) override {
    return Calls.call(Callee, Call);
  }

  // These write down what happens, and evaluate nothing.
  ExternalCalls Outside{*this};
  KernelSettings Settings{*this, {Outside}};
  WorkRecorder RecordWork{*this};
  Recorder Record{*this, {Outside, Settings, RecordWork}};

  // These evaluate the language.
  GlobalVariables Globals{*this, {Settings}};
  Exceptions Throws{*this, {Outside}};
  OpaqueCalls Opaque{*this, {Outside, Settings, Globals}};
  Destructors Dtors{*this, {Globals, Opaque}};
  Variables Vars{*this, {Globals, Dtors}};
  UnparsedCode Unparsed{*this, {Globals, Vars}};
  Inliner Inlining{*this, {Dtors}};
  ModelContext Models{*this, {Settings, RecordWork, Record, Throws}};
  ModelCalls ModelHeaders{*this, {Opaque, Inlining, Models}};
  Initializer Inits{*this, {Globals, Dtors, Vars, ModelHeaders}};
  StmtExecutor Stmts{*this, {Globals, Throws, Dtors, Vars, Unparsed, Inits}};
  CallResolver Calls{
      *this, {Outside, Opaque, Vars, Inlining, Models, ModelHeaders, Inits}};
  ExprEvaluator Exprs{*this,
                      {RecordWork, Record, Globals, Throws, Dtors, Vars, Models,
                       ModelHeaders, Inits, Stmts, Calls}};

  /// The entry point's object and arguments, with references as pointers.
  llvm::SmallVector<Value, 4> Parameters;
  Operand Result;

private:
  void callFromOutside(const clang::FunctionDecl *F);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_ENGINE_H
