//===- Engine.cpp - Runs host code on unknown inputs ----------------------===//

#include "Engine.h"
#include "Models/Extents.h"
#include "launchlint/Policy/Budgets.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

Component::Component(Engine &E)
    : E(E), Context(E.Context), Unit(E.Unit), Prog(E.Prog), Terms(E.Terms),
      Values(E.Values), Mem(E.Mem), Ops(E.Ops) {}

Engine::Engine(UnitContext &Shared, const Entry &Start, uint64_t Steps)
    : Start(Start), StepBudget(Steps), Context(Shared.Unit.context()),
      Unit(Shared.Unit), Prog(Shared.Prog), Convention(Shared.Convention),
      Libraries(Shared.Libraries), Kernels(Shared.Kernels), Reach(Shared.Reach),
      Signatures(Shared.Signatures), Uses(Shared.Uses),
      Terms(Shared.Facts.Terms), Record(*this, Shared.Facts) {
  Mem.Shared.GlobalsOutlive = Start.IsSummarized;
}

void Engine::callFromOutside(const FunctionDecl *F) {
  auto Outside = [&](StringRef Name) {
    // Code that is not known to run is not known to take a branch either.
    return Values.unknown(!Start.OpaqueBecause ? Symbol::Input
                          : Start.Tentative    ? Symbol::Lost
                                               : Symbol::Foreign,
                          Name, Start.OpaqueBecause);
  };
  auto Expose = [](Value Place) {
    Place->Target->IsExposed = true;
    return Place;
  };
  auto Pass = [&](Value V, Value Place) {
    Link Parameter = {Linkage::Parameter};
    Parameter.Argument = Parameters.size();
    Parameter.Indirection = Place ? 2 : 0;
    if (!Start.OpaqueBecause)
      Values.link(*V->Source, Parameter);
    return Parameters.emplace_back(Place ? Place : V);
  };
  Invocation Call;
  Call.Callee = F;
  Call.Name = nameOf(F);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F);
      Method && Method->isInstance()) {
    Value Self = Outside("");
    Self->Source->Meaning.IsPersistent = true;
    Call.This = Pass(Self, Expose(Mem.allocate(Self)));
  }
  for (const ParmVarDecl *P : F->parameters()) {
    Value V = Outside(P->getName());
    V->Source->Meaning.IsFlag =
        P->getType().getNonReferenceType()->isEnumeralType();
    V->Source->IsTracked = Start.IsSummarized && P->getType()->isPointerType();
    bool IsReference = P->getType()->isReferenceType();
    Call.Arguments.push_back(
        {Pass(V, IsReference ? Expose(Mem.allocate(V, P->getName())) : Value()),
         IsReference});
    Call.Written.push_back(nullptr);
  }
  Result = Inlining.enter(Call);
}

Reason Engine::run() {
  if (Start.isMain())
    Globals.applyStartupSettings();
  if (const auto *F = dyn_cast<FunctionDecl>(Start.Code))
    callFromOutside(F);
  else
    Globals.runInitializer(cast<VarDecl>(Start.Code));
  constrainEqualExtents(Models);
  for (const LambdaExpr *Lambda : Mem.Shared.LostLambdas)
    if (Prog.info(Lambda->getCallOperator()).Launches)
      Reach.Escaped.insert(Lambda->getCallOperator());
  // A call through a pointer tells its type, and one through a wrapper does
  // not.
  if (Prog.callsFunctionWrapper())
    for (const FunctionDecl *F : Mem.Shared.LostFunctions)
      if (Prog.info(representative(F)).Launches)
        Reach.Escaped.insert(representative(F));
  assert(!Stack.Top && Flow.Deciding.empty() && !Flow.TryDepth &&
         !Flow.DryRuns && "the walk did not unwind");
  (Start.IsSummarized ? MaxStepsPerSummary : MaxStepsPerEntry)
      .countIf(StepBudget.Steps > StepBudget.EntryLimit);
  return StepBudget.GivenUp;
}

bool Engine::tick() {
  Mem.Shared.escapeForgotten();
  StepBudget.spend(1 + Mem.States.takeWriteCount() +
                   Values.takeWork() / ValuesPerStep);
  return isRunning();
}

} // namespace launchlint
