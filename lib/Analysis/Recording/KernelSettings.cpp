//===- KernelSettings.cpp - The attributes set on kernels -----------------===//

#include "KernelSettings.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

Value KernelSettings::cell(const Term *Initial, StringRef Name) {
  Value Place = Mem.allocate(Values.number(Initial, IntType), Name);
  // It was there all along, so a loop that writes it carries it.
  Place->Target->Id = 0;
  return Place;
}

Value KernelSettings::deviceCell() {
  if (!CurrentDevice)
    CurrentDevice =
        cell(Values.scalar(Values.unknown(Symbol::Foreign, "the current device",
                                          Reason::ChosenAtRunTime),
                           IntType),
             "the current device");
  return CurrentDevice;
}

const Term *KernelSettings::device() { return read(deviceCell()); }

void KernelSettings::setDevice(const Term *Device) {
  Mem.store(deviceCell(), Values.number(Device, IntType));
}

SmallVector<KernelSettings::Setting, 6> KernelSettings::Settings::all() const {
  if (Width.There)
    return {SharedLimit, SharedMode, NonPortable, Width, Height, Depth};
  return {SharedLimit, SharedMode, NonPortable};
}

/// Whether the file names the attribute, which few do.
bool KernelSettings::mayRequireClusters() {
  if (!MayRequireClusters)
    MayRequireClusters =
        isAnyReferenced({"cudaFuncAttributeRequiredClusterWidth",
                         "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH"},
                        Context);
  return *MayRequireClusters;
}

void KernelSettings::takeOver(const State &Other) {
  for (auto &[K, All] : CurrentSettings)
    for (const Setting &S : All.all())
      for (Value Cell : {S.Device, S.There, S.Elsewhere})
        if (Other.Contents.contains(Cell->Target))
          Mem.store(Cell, Mem.States.read(Other, Cell->Target));
}

void KernelSettings::reset() {
  for (auto &[K, All] : CurrentSettings)
    for (const Setting &S : All.all())
      Mem.store(S.There,
                Values.choose(Terms.equal(device(), read(S.Device)),
                              S.There->Target->Initial, Mem.load(S.There)));
}

KernelSettings::Settings &KernelSettings::settingsOf(const KernelFact *K) {
  auto [It, IsNew] = CurrentSettings.try_emplace(K);
  if (!IsNew)
    return It->second;
  auto Everywhere = [&](const Term *S, StringRef Name) {
    return Setting{
        cell(deviceCell()->Target->Initial->Scalar, "the current device"),
        cell(S, Name), cell(S, Name)};
  };
  auto Initial = [&](DeviceQuery::Kind What, StringRef Name) {
    bool AtStartup = E.Start.isMain() && !Flow.UnseenCodeRan;
    return Everywhere(
        E.Kernels.initialSetting(What, K, Name, E.Start.Code, AtStartup), Name);
  };
  It->second.SharedLimit = Initial(DeviceQuery::InitialSharedLimit,
                                   "the kernel's shared-memory limit");
  // A mode that was set elsewhere counts as an opt-in there.
  It->second.SharedMode =
      Everywhere(Terms.constant(0), "the kernel's shared-memory mode");
  It->second.NonPortable =
      Initial(DeviceQuery::InitialNonPortable, "the kernel's cluster opt-in");
  if (mayRequireClusters())
    for (Setting *Axis :
         {&It->second.Width, &It->second.Height, &It->second.Depth})
      *Axis =
          Initial(DeviceQuery::InitialCluster, "the kernel's required cluster");
  return It->second;
}

const Term *KernelSettings::get(const Setting &S) {
  return Terms.ite(Terms.equal(device(), read(S.Device)), read(S.There),
                   read(S.Elsewhere));
}

void KernelSettings::set(Value Kernel, const Term *When,
                         Setting Settings::*Which, const Term *New) {
  const KernelFact *K = E.Kernels.kernelOf(Kernel);
  // A template's pattern does not tell which instantiation is meant.
  if (!K || Kernel->Callee->isDependentContext()) {
    E.Kernels.anyKernelEscapes();
    return;
  }
  // Behind a flag in the caller's object, it may have been set by an earlier
  // call of this same entry point.
  bool MayBeOnce =
      !E.Start.isMain() && any_of(symbolsOf(Mem.path()), [&](const Term *S) {
        const Origin *O = Values.originOf(S);
        return !S->Opaque && (S->Unknown->IsPersistent ||
                              (S->Unknown->IsFlag && !S->Unknown->IsNullTest &&
                               O && O->Parent));
      });
  E.Kernels.noteSetting(Kernel->Callee, MayBeOnce ? nullptr : E.Start.Code);

  const Setting &S = settingsOf(K).*Which;
  const Term *Value = Terms.ite(When, New, get(S));
  const Term *Stays = Terms.equal(device(), read(S.Device));
  if (!Stays->is(1) && read(S.There) != read(S.Elsewhere)) {
    const Term *Mixed = Values
                            .flag(Symbol::Foreign, "the kernel's opt-in",
                                  Reason::MadeOnSeveralDevices)
                            ->Scalar;
    Mem.store(S.Elsewhere,
              Values.number(Terms.ite(Mixed, read(S.There), read(S.Elsewhere)),
                            IntType));
  }
  Mem.store(S.Device, Values.number(device(), IntType));
  Mem.store(S.There, Values.number(Value, IntType));
}

const Term *KernelSettings::optIn(Value Kernel, const Term *When, Value Bytes,
                                  SourceLocation Site) {
  const KernelFact *K = E.Kernels.kernelOf(Kernel);
  const Term *Fits = Terms.lessEqual(
      Terms.add(Bytes->Scalar, E.Kernels.staticShared(K)),
      E.Kernels.query({DeviceQuery::GrantedOptIn}, "sharedMemPerBlockOptin"));
  set(Kernel, Terms.both(When, Fits), &Settings::SharedLimit, Bytes->Scalar);
  if (K)
    Outside.noteOptIn(Kernel->Callee, Bytes, Site, When);
  return Fits;
}

const Term *KernelSettings::limitInMode(const KernelFact *K, const Term *Mode,
                                        const Term *ByDefault) {
  if (!Mode || Mode->is(0))
    return ByDefault;
  auto Room = [&](DeviceQuery::Kind What, StringRef Name) {
    return Terms.sub(E.Kernels.query({What}, Name), E.Kernels.staticShared(K));
  };
  // The modes are: as opted in, portable, not portable, and two oversized ones.
  const Term *Limits[] = {
      ByDefault, Room(DeviceQuery::SharedDefault, "sharedMemPerBlock"),
      Room(DeviceQuery::GrantedOptIn, "sharedMemPerBlockOptin")};
  const Term *Limit =
      Room(DeviceQuery::GrantedOversized, "the oversized shared memory");
  for (auto [Number, InMode] : enumerate(Limits))
    Limit = Terms.ite(Terms.equal(Mode, Terms.constant(Number)), InMode, Limit);
  return Limit;
}

const Term *KernelSettings::sharedLimit(const KernelFact *K, const Term *Mode) {
  const Settings &All = settingsOf(K);
  return limitInMode(K, Mode,
                     limitInMode(K, get(All.SharedMode), get(All.SharedLimit)));
}

void KernelSettings::setSharedMode(Value Kernel, Value Mode,
                                   SourceLocation Site) {
  forEachKernel(Terms, Kernel, [&](Value One, const Term *When) {
    set(One, When, &Settings::SharedMode, Mode->Scalar);
    if (const KernelFact *K = E.Kernels.kernelOf(One))
      Outside.noteOptIn(One->Callee, Values.number(sharedLimit(K), IntType),
                        Site, When);
  });
}

void KernelSettings::allowLargeClusters(Value Kernel, Value Allowed) {
  forEachKernel(Terms, Kernel, [&](Value One, const Term *When) {
    set(One, When, &Settings::NonPortable, Values.truth(Allowed));
  });
}

std::array<const Term *, 3>
KernelSettings::requiredCluster(const KernelFact *K) {
  if (!mayRequireClusters())
    return {};
  const Settings &All = settingsOf(K);
  return {get(All.Width), get(All.Height), get(All.Depth)};
}

void KernelSettings::requireCluster(Value Kernel, unsigned Axis, Value Blocks) {
  constexpr Setting Settings::*Axes[] = {&Settings::Width, &Settings::Height,
                                         &Settings::Depth};
  if (mayRequireClusters())
    forEachKernel(Terms, Kernel, [&](Value One, const Term *When) {
      set(One, When, Axes[Axis], Blocks->Scalar);
    });
}

} // namespace launchlint
