//===- ModelContext.cpp - All that a model can see and do -----------------===//

#include "ModelContext.h"
#include "launchlint/Frontend/Models.h"

using namespace clang;

namespace launchlint {

void ModelContext::callOneOf(ArrayRef<Case> Cases, const Invocation &Call) {
  SmallVector<size_t> Starts;
  auto RunFrom = [&](auto &Self, size_t I) -> Operand {
    auto Run = [&] {
      Starts.push_back(Record.count());
      Invocation Inner;
      Inner.Site = Call.Site;
      E.call(Cases[I].Closure, Inner);
      return Operand();
    };
    if (I == Cases.size())
      return {};
    if (I + 1 == Cases.size() && !Cases[I].When)
      return Run();
    return Flow.branch(Cases[I].When
                           ? Cases[I].When
                           : Values.flag(Symbol::Foreign, "the scalar type",
                                         Reason::ChosenAtRunTime),
                       Run, [&] { return Self(Self, I + 1); });
  };
  RunFrom(RunFrom, 0);
  Record.markAlternatives(Starts);
}

const Invocation &ModelContext::modelledCall() const {
  const Frame *F = Stack.Top;
  while (F->Caller && F->Caller->Call->Callee &&
         isInModel(F->Caller->Call->Callee))
    F = F->Caller;
  return *F->Call;
}

Value ModelContext::kernelOf(const CUDAKernelCallExpr *Launch) {
  const FunctionDecl *Resolved =
      isa<OverloadExpr>(asWritten(Launch->getCallee()))
          ? Unit.resolveCallee(Launch)
          : nullptr;
  return Resolved ? Values.function(Resolved) : valueOf(Launch->getCallee());
}

void ModelContext::launch(const LaunchRequest &R) {
  ++DataVersion;
  Record.launch(R);
}

} // namespace launchlint
