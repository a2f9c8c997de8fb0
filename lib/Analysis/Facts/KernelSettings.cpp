//===- KernelSettings.cpp - The attributes set on kernels -----------------===//

#include "KernelSettings.h"
#include "Engine/Engine.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

KernelSettings::Settings &KernelSettings::settingsOf(const KernelFact *K) {
  auto [It, IsNew] = CurrentSettings.try_emplace(K);
  auto Initial = [&](DeviceQuery::Kind What, StringRef Name) {
    const Term *S = E.Kernels.initialSetting(What, K, Name, E.Start.Function,
                                             E.Start.Function->isMain() &&
                                                 !E.Opaque.UnseenCodeRan);
    Value Place = Mem.allocate(Values.number(S, IntType), Name);
    // It was there all along, so a loop that writes it carries it.
    Place->Target->Id = 0;
    return Place;
  };
  if (IsNew) {
    It->second.SharedLimit = Initial(DeviceQuery::InitialSharedLimit,
                                     "the kernel's shared-memory limit");
    It->second.NonPortable =
        Initial(DeviceQuery::InitialNonPortable, "the kernel's cluster opt-in");
  }
  return It->second;
}

void KernelSettings::set(
    Value Kernel, const Term *When, Value Settings::*Setting,
    function_ref<const Term *(const KernelFact *, const Term *)> New) {
  const KernelFact *K = E.Kernels.kernelOf(Kernel);
  // A template's pattern does not tell which instantiation is meant.
  if (!K || Kernel->Callee->isDependentContext()) {
    E.Kernels.anyKernelEscapes();
    return;
  }
  E.Kernels.noteSetting(Kernel->Callee, E.Start.Function);
  Value Place = settingsOf(K).*Setting;
  const Term *Old = Values.toNumber(Mem.load(Place), IntType)->Scalar;
  Mem.store(Place, Values.number(Terms.ite(When, New(K, Old), Old), IntType));
}

const Term *KernelSettings::optIn(Value Kernel, Value Bytes,
                                  SourceLocation Site) {

  const Term *Granted = Terms.constant(1);
  forEachKernel(
      Terms, Kernel, Terms.constant(1), [&](Value One, const Term *When) {
        const KernelFact *K = E.Kernels.kernelOf(One);
        const Term *Fits =
            Terms.lessEqual(Terms.add(Bytes->Scalar, E.Kernels.staticShared(K)),
                            E.Kernels.query({DeviceQuery::SharedOptIn},
                                            "sharedMemPerBlockOptin"));
        Granted = Terms.ite(When, Fits, Granted);
        set(One, When, &Settings::SharedLimit,
            [&](const KernelFact *, const Term *Old) {
              return Terms.ite(Fits, Bytes->Scalar, Old);
            });
        if (!E.Flow.DryRuns)
          settingsOf(K).OptIns = {
              E.Record.optIn(K, Kernel->is(Datum::Choice), Bytes, Site, When)};
      });
  return Granted;
}

void KernelSettings::allowLargeClusters(Value Kernel, Value Allowed) {
  forEachKernel(Terms, Kernel, Terms.constant(1),
                [&](Value One, const Term *When) {
                  set(One, When, &Settings::NonPortable,
                      [&](const KernelFact *, const Term *) {
                        return Values.truth(Allowed);
                      });
                });
}

} // namespace launchlint
