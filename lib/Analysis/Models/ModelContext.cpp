//===- ModelContext.cpp - All that a model can see and do -----------------===//

#include "ModelContext.h"
#include "Engine/Engine.h"
#include "Engine/Exceptions.h"
#include "launchlint/Frontend/Models.h"

using namespace clang;

namespace launchlint {

ModelContext::ModelContext(Engine &E)
    : Context(E.Context), Terms(E.Terms), Values(E.Values), Mem(E.Mem),
      Ops(E.Ops), E(E) {}

Value ModelContext::valueOf(const Expr *Ex) { return E.Exprs.valueOf(Ex); }

void ModelContext::assign(Value Place, Value V, SourceLocation Where) {
  E.Stack.assign(Place, V, Where);
}

void ModelContext::require(const Term *Test) { E.Flow.require(Test); }

void ModelContext::throwUnless(const Term *Test) {
  launchlint::throwUnless(E, Test, clang::QualType());
}

void ModelContext::mayThrow() { E.Flow.mayThrow(/*IsLibrary=*/true); }

Operand ModelContext::call(Value Callee, Invocation &Call) {
  return E.Calls.call(Callee, Call);
}

Operand ModelContext::call(Invocation &Call) { return E.Calls.call(Call); }

void ModelContext::callOneOf(ArrayRef<Case> Cases, const Invocation &Call) {
  SmallVector<size_t> Starts;
  auto RunFrom = [&](auto &Self, size_t I) -> Operand {
    auto Run = [&] {
      Starts.push_back(E.Record.count());
      Invocation Inner;
      Inner.Site = Call.Site;
      E.Calls.call(Cases[I].Closure, Inner);
      return Operand();
    };
    if (I == Cases.size())
      return {};
    if (I + 1 == Cases.size() && !Cases[I].When)
      return Run();
    return E.Flow.branch(Cases[I].When
                             ? Cases[I].When
                             : Values.flag(Symbol::Foreign, "the scalar type",
                                           Reason::ChosenAtRunTime),
                         Run, [&] { return Self(Self, I + 1); });
  };
  RunFrom(RunFrom, 0);
  E.Record.markAlternatives(Starts);
}

const Invocation &ModelContext::modelledCall() const {
  const Frame *F = E.Stack.Top;
  while (F->Caller && F->Caller->Call->Callee &&
         isInModel(F->Caller->Call->Callee))
    F = F->Caller;
  return *F->Call;
}

bool ModelContext::isPlaceholder(QualType T) const {
  return E.Unit.isPlaceholder(T);
}

Value ModelContext::kernelOf(const CUDAKernelCallExpr *Launch) {
  const FunctionDecl *Resolved =
      isa<OverloadExpr>(asWritten(Launch->getCallee()))
          ? E.Unit.resolveCallee(Launch)
          : nullptr;
  return Resolved ? Values.function(Resolved) : valueOf(Launch->getCallee());
}

void ModelContext::launch(const LaunchRequest &R) {
  ++DataVersion;
  E.Record.launch(R);
}

void ModelContext::passToKernel(ArrayRef<Value> Arguments) {
  E.RecordWork.pass(Arguments);
}

void ModelContext::errorIsRead() { E.Record.errorIsRead(); }

void ModelContext::noteOwnTest(const Term *Test) {
  E.Record.noteLoopTest(Test);
}

KernelTable &ModelContext::kernels() { return E.Kernels; }

KernelSettings &ModelContext::settings() { return E.Settings; }

} // namespace launchlint
