//===- Engine.cpp - Runs host code on unknown inputs ----------------------===//

#include "Engine.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// Merging large structs makes many values and runs few statements.
static constexpr unsigned ValuesPerStep = 3;

Component::Component(Engine &E)
    : E(E), Context(E.Context), Unit(E.Unit), Prog(E.Prog), Terms(E.Terms),
      Values(E.Values), Mem(E.Mem), Ops(E.Ops) {}

Engine::Engine(UnitContext &Shared, const Entry &Start)
    : Start(Start), Context(Shared.Unit.context()), Unit(Shared.Unit),
      Prog(Shared.Prog), Names(Shared.Names), Kernels(Shared.Kernels),
      Reach(Shared.Reach), Work(Shared.Work), Terms(Shared.Facts.Terms),
      Record(*this, Shared.Facts) {}

std::string Engine::run() {
  Work.beginEntry();
  auto Outside = [&](StringRef Name) {
    return Values.unknown(Start.OpaqueBecause.empty() ? Symbol::Input
                                                      : Symbol::Foreign,
                          Name, Start.OpaqueBecause);
  };
  auto Expose = [](Value Place) {
    Place->Target->IsExposed = true;
    return Place;
  };
  Invocation Call;
  Call.Callee = Start.Function;
  Call.Name = nameOf(Start.Function);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Start.Function);
      Method && Method->isInstance())
    Call.This = Expose(Mem.allocate(Outside("")));
  for (const ParmVarDecl *P : Start.Function->parameters()) {
    Value V = Outside(P->getName());
    V->Source->Meaning.IsFlag =
        P->getType().getNonReferenceType()->isEnumeralType();
    Call.Arguments.push_back({Expose(Mem.allocate(V, P->getName())), true});
    Call.Written.push_back(nullptr);
  }
  Bodies.enter(Call);
  assert(!Stack.Top && Flow.Deciding.empty() && !Flow.TryDepth &&
         !Flow.DryRuns && "the walk did not unwind");
  return Work.GivenUp;
}

bool Engine::tick() {
  Work.spend(1 + Mem.States.takeWriteCount() +
             Values.takeWork() / ValuesPerStep);
  return isRunning();
}

} // namespace launchlint
