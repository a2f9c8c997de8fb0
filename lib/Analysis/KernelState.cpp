//===- KernelState.cpp - Kernels and the attributes set on them -----------===//

#include "Recorder.h"
#include "launchlint/Device/Profile.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

const KernelFact *Recorder::kernelOf(Value V) {
  if (!V->is(Datum::Function))
    return nullptr;
  const FunctionDecl *F = V->Callee;
  if (const KernelFact *Known = Kernels.lookup(F).Fact)
    return Known;
  std::optional<Kernel> K = E.Unit.describe(F);
  if (!K)
    return nullptr;
  KernelFact *Fact =
      &Facts.Kernels.emplace_back(KernelFact{std::move(*K), std::nullopt});
  Declarations[Fact] = F;
  return Kernels[F].Fact = Fact;
}

void Recorder::forEachKernel(Value V, const Term *When,
                             function_ref<void(Value, const Term *)> Visit) {
  if (When->is(0) || V->is(Datum::Zero))
    return;
  if (!V->is(Datum::Choice))
    return Visit(V, When);
  forEachKernel(V->first(), E.Terms.both(When, V->Scalar), Visit);
  forEachKernel(V->second(), E.Terms.both(When, E.Terms.negate(V->Scalar)),
                Visit);
}

/// What the answer can be on any GPU. The rules narrow it by profile.
static Range boundsOf(DeviceQuery::Kind What) {
  switch (What) {
  case DeviceQuery::MaxThreads:
  case DeviceQuery::LargestBlock:
    return {1, anyProfile().MaxThreads};
  case DeviceQuery::InitialNonPortable:
    return {0, 1};
  case DeviceQuery::MaxGridX:
    return {1, INT32_MAX};
  default:
    return {0, 1 << 20};
  }
}

const Term *Recorder::query(const DeviceQuery &Q, StringRef Name) {
  bool IsInitial = Q.What >= DeviceQuery::InitialSharedLimit;
  const Term *&Known = Asked[{Q.What, Q.Of, Q.Threads, Q.SharedBytes}];
  if (!Known || IsInitial) {
    Symbol S;
    S.Source = Symbol::Device;
    S.Name = Name.str();
    Known = E.Terms.symbol(S, boundsOf(Q.What));
    Facts.Queries[Known] = Q;
  }
  return Known;
}

const Term *Recorder::staticShared(const KernelFact *K) {
  return query({DeviceQuery::StaticShared, K},
               "the kernel's static shared memory");
}

const Term *Recorder::residentBlocks(const KernelFact *K, const Term *Threads,
                                     const Term *SharedBytes) {
  staticShared(K);
  return query({DeviceQuery::ResidentBlocks, K, unwrapped(Threads),
                unwrapped(SharedBytes)},
               "the blocks resident on an SM");
}

Recorder::Settings &Recorder::settingsOf(const KernelFact *K) {
  auto [It, IsNew] = CurrentSettings.try_emplace(K);
  auto Initial = [&](DeviceQuery::Kind What, StringRef Name) {
    const Term *S = query({What, K}, Name);
    InitialSettings.push_back(
        {S, Declarations.lookup(K), EntryCount,
         E.entry().Function->isMain() && !E.UnseenCodeRan});
    Value Place = E.Mem.allocate(E.Values.number(S, IntType), Name);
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

void Recorder::set(
    Value Kernel, const Term *When, Value Settings::*Setting,
    function_ref<const Term *(const KernelFact *, const Term *)> New) {
  const KernelFact *K = kernelOf(Kernel);
  // A template's pattern does not tell which instantiation is meant.
  if (!K || Kernel->Callee->isDependentContext()) {
    AllEscaped = true;
    return;
  }
  Kernels[Kernel->Callee].SetInEntries.insert(EntryCount);
  Value Place = settingsOf(K).*Setting;
  const Term *Old = E.Values.toNumber(E.Mem.load(Place), IntType)->Scalar;
  E.Mem.store(Place,
              E.Values.number(E.Terms.ite(When, New(K, Old), Old), IntType));
}

const Term *Recorder::optIn(Value Kernel, Value Bytes, SourceLocation Site) {
  TermFactory &Terms = E.Terms;
  const Term *Granted = Terms.constant(1);
  forEachKernel(Kernel, Terms.constant(1), [&](Value One, const Term *When) {
    const KernelFact *K = kernelOf(One);
    const Term *Fits = Terms.lessEqual(
        Terms.add(Bytes->Scalar, staticShared(K)),
        query({DeviceQuery::SharedOptIn}, "sharedMemPerBlockOptin"));
    Granted = Terms.ite(When, Fits, Granted);
    set(One, When, &Settings::SharedLimit,
        [&](const KernelFact *, const Term *Old) {
          return Terms.ite(Fits, Bytes->Scalar, Old);
        });
    if (E.Rehearsing)
      return;
    LaunchFact &Fact = beginFact(Site, When);
    Fact.Form = LaunchFact::SharedOptIn;
    Fact.Of = K;
    Fact.OneOfSeveralKernels = Kernel->is(Datum::Choice);
    Fact.Shared = quantity(Bytes, IntType);
    for (unsigned I = 0; I < 3; ++I) {
      Fact.Grid[I].Value = Fact.Block[I].Value = Terms.constant(1);
      Fact.Cluster[I].Value = Terms.constant(0);
    }
    Fact.SharedLimit = Fact.NonPortable = Terms.constant(0);
    place(Fact, LaunchRequest());
    settingsOf(K).OptIns = {Fact.Where};
  });
  return Granted;
}

void Recorder::allowLargeClusters(Value Kernel, Value Allowed) {
  forEachKernel(Kernel, E.Terms.constant(1), [&](Value One, const Term *When) {
    set(One, When, &Settings::NonPortable,
        [&](const KernelFact *, const Term *) {
          return E.Values.truth(Allowed);
        });
  });
}

void Recorder::kernelEscapes(const FunctionDecl *F, StringRef Callee) {
  if (!F->hasAttr<CUDAGlobalAttr>() || Conventions::isToolkitFunction(Callee))
    return;
  AllEscaped |= F->isDependentContext();
  Kernels[F].Escaped = true;
}

/// Takes instantiating the kernel, so it is done only where a launch needs it.
void Recorder::measureStaticShared() {
  SetVector<const KernelFact *> Needed;
  SmallVector<const Term *> Used;
  for (const LaunchFact &Fact : Facts.Launches) {
    if (!Fact.Shared.Value->is(0) || Fact.Form != LaunchFact::Plain)
      Needed.insert(Fact.Of);
    Used.push_back(Fact.Path);
    for (const Quantity &Q : Fact.sizes())
      Used.push_back(Q.Value);
  }
  walk(Used, [&](const Term *T) {
    if (T->Unknown && Facts.Queries.lookup(T).What == DeviceQuery::StaticShared)
      Needed.insert(Facts.Queries.lookup(T).Of);
    return true;
  });
  for (const KernelFact *K : Needed)
    if (const FunctionDecl *F = Declarations.lookup(K))
      Kernels[F].Fact->DeclaredSharedBytes = E.Unit.staticSharedBytes(F);
}

void Recorder::finish() {
  measureStaticShared();
  for (const InitialSetting &Initial : InitialSettings) {
    KernelInfo Info = Kernels.lookup(Initial.Kernel);
    Info.SetInEntries.erase(Initial.Entry);
    bool Seen = !Info.Fact || AllEscaped || Info.Escaped ||
                !Info.SetInEntries.empty() ||
                (Initial.Kernel->isDependentContext() &&
                 any_of(Kernels, [](const auto &K) {
                   return !K.second.SetInEntries.empty();
                 }));
    Facts.Queries[Initial.Symbol].SetBy =
        Seen ? DeviceQuery::Seen
        : Info.Fact->Attributes.ExternallyVisible && !Initial.FromMain
            ? DeviceQuery::Unseen
            : DeviceQuery::Nobody;
  }
}

} // namespace launchlint
