//===- Engine.cpp - Runs host code on unknown inputs ----------------------===//

#include "Engine.h"
#include "Models/Extents.h"
#include "launchlint/Policy/Budgets.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

void Engine::callFromOutside(const FunctionDecl *F) {
  auto Outside = [&](StringRef Name) {
    // Code that is not known to run is not known to take a branch either.
    return Values.unknown(!Start.OpaqueBecause ? Symbol::Input
                          : Start.Tentative    ? Symbol::Lost
                                               : Symbol::Foreign,
                          Name, Start.OpaqueBecause);
  };
  auto Pass = [&](Value V, Value Place) {
    Link Parameter = {StandsFor::Parameter};
    Parameter.Argument = Parameters.size();
    Parameter.Indirection = Place ? 2 : 0;
    if (Place)
      Place->Target->IsExposed = true;
    if (!Start.OpaqueBecause)
      Values.link(*V->Source, Parameter);
    return Parameters.emplace_back(Place ? Place : V);
  };
  Invocation Call;
  Call.Callee = F;
  Call.Name = nameOf(F);
  if (F->isCXXInstanceMember()) {
    Value Self = Outside("");
    Self->Source->Meaning.IsPersistent = true;
    Call.This = Pass(Self, Mem.allocate(Self));
  }
  for (const ParmVarDecl *P : F->parameters()) {
    Value V = Outside(P->getName());
    V->Source->Meaning.IsFlag =
        P->getType().getNonReferenceType()->isEnumeralType();
    V->Source->Meaning.MeasuresData = V->Source->Meaning.IsCallersOwn =
        Start.OpaqueBecause && !P->getType()->isArithmeticType();
    V->Source->IsTracked = Start.IsSummarized && P->getType()->isPointerType();
    bool IsReference = P->getType()->isReferenceType();
    Call.addArgument(
        {Pass(V, IsReference ? Mem.allocate(V, P->getName()) : Value()),
         IsReference});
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
    noteUnfollowedCall(Lambda->getCallOperator());
  // A call through a pointer tells its type, and one through a wrapper does
  // not.
  if (Prog.callsFunctionWrapper())
    for (const FunctionDecl *F : Mem.Shared.LostFunctions)
      noteUnfollowedCall(F);
  assert(!Stack.Top && Flow.EnclosingTests.empty() && !Flow.TryDepth &&
         !Flow.DryRuns && "the walk did not unwind");
  (Start.IsSummarized ? MaxStepsPerSummary : MaxStepsPerEntry)
      .countIf(Meter.Steps > Meter.EntryLimit);
  return Meter.GivenUp;
}

} // namespace launchlint
