//===- KernelTable.cpp - The kernels of a unit ----------------------------===//

#include "KernelTable.h"
#include "AST/Program.h"
#include "Indexing/DeviceEvaluator.h"
#include "launchlint/Device/Profile.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Conventions.h"
#include "clang/AST/Attr.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

const KernelFact *KernelTable::kernelOf(Value V) {
  if (!V->is(Datum::Function))
    return nullptr;
  const FunctionDecl *F = V->Callee;
  if (const KernelFact *Known = Kernels.lookup(F).Fact)
    return Known;
  std::optional<Kernel> K = Unit.describe(F);
  if (!K)
    return nullptr;
  KernelFact *Fact = &Facts.Kernels.emplace_back(KernelFact{std::move(*K), {}});
  Declarations[Fact] = F;
  return Kernels[F].Fact = Fact;
}

/// Whether `__block_size__` makes the grid of \p F count clusters, or gives it
/// a block that is not known.
static bool hasOtherShapeThanLaunched(ParsedUnit &Unit, const FunctionDecl *F) {
  if (none_of(F->getMostRecentDecl()->specific_attrs<AnnotateAttr>(),
              [](const AnnotateAttr *A) {
                return A->getAnnotation() == "launchlint.block_size";
              }))
    return false;
  std::optional<Kernel> K = Unit.describe(F);
  return !K || !K->RequiredBlock || K->Cluster || K->ClusterUnknown;
}

KernelIndexing KernelTable::indexingOf(const FunctionDecl *F) {
  if (!ReadsBodies || hasOtherShapeThanLaunched(Unit, F))
    return {};
  const FunctionDecl *Pattern = F->getTemplateInstantiationPattern();
  unsigned &Left =
      ReadsLeft.try_emplace(Pattern ? Pattern : F, MaxKernelReads.Limit)
          .first->second;
  if (MaxKernelReads.countIf(!Left))
    return {};
  KernelIndexing Indexing = DeviceEvaluator(Unit, Terms).readKernel(F);
  Left -= std::min<unsigned>(Left, Indexing.Guards.empty() &&
                                           Indexing.Accesses.empty()
                                       ? MaxKernelReads.Limit / MaxEmptyReads
                                       : 1);
  return Indexing;
}

bool KernelTable::read(const KernelFact *K) {
  const FunctionDecl *F = Declarations.lookup(K);
  if (!std::exchange(Kernels[F].IsRead, true))
    Kernels[F].Fact->Indexing = indexingOf(F);
  return isDefinedKernel(F);
}

void KernelTable::forEach(
    function_ref<void(const FunctionDecl *, KernelFact &)> Visit) {
  for (KernelFact &Fact : Facts.Kernels)
    Visit(Declarations.lookup(&Fact), Fact);
}

void forEachKernel(TermFactory &Terms, Value V,
                   function_ref<void(Value, const Term *)> Visit,
                   const Term *When) {
  When = When ? When : Terms.constant(1);
  if (When->is(0))
    return;
  if (!V->is(Datum::Choice))
    return Visit(V, When);
  // Of a pointer that is a kernel or null, only the kernel is meant.
  if (!V->first()->is(Datum::Zero))
    forEachKernel(Terms, V->first(), Visit, Terms.both(When, V->Scalar));
  if (!V->second()->is(Datum::Zero))
    forEachKernel(Terms, V->second(), Visit,
                  Terms.both(When, Terms.negate(V->Scalar)));
}

/// What the answer can be on any GPU. The rules narrow it by profile.
static Range boundsOf(DeviceQuery::Kind What) {
  switch (What) {
  case DeviceQuery::MaxThreads:
  case DeviceQuery::LargestBlock:
  case DeviceQuery::BestBlock:
    return {1, anyProfile().MaxThreads};
  case DeviceQuery::BlockFits:
  case DeviceQuery::InitialNonPortable:
    return {0, 1};
  case DeviceQuery::MaxGridX:
    return {1, INT32_MAX};
  default:
    return {0, 1 << 20};
  }
}

const Term *KernelTable::query(const DeviceQuery &Q, StringRef Name) {
  bool IsInitial = Q.What >= DeviceQuery::InitialSharedLimit;
  const Term *&Known = Asked[{Q.What, Q.Of, Q.Threads, Q.SharedBytes}];
  if (!Known || IsInitial) {
    Symbol S;
    S.Source = Symbol::Device;
    S.Name = Name.str();
    Known = Terms.symbol(S, boundsOf(Q.What));
    Facts.Queries[Known] = Q;
  }
  return Known;
}

const Term *KernelTable::staticShared(const KernelFact *K) {
  return query({DeviceQuery::StaticShared, K},
               "the kernel's static shared memory");
}

const Term *KernelTable::residentBlocks(const KernelFact *K,
                                        const Term *Threads,
                                        const Term *SharedBytes) {
  staticShared(K);
  return query({DeviceQuery::ResidentBlocks, K, unwrapped(Threads),
                unwrapped(SharedBytes)},
               "the blocks resident on an SM");
}

const Term *KernelTable::occupancy(const KernelFact *K, const Term *Threads,
                                   const Term *SharedBytes,
                                   const Term *SharedLimit) {
  const Term *Resident = residentBlocks(K, Threads, SharedBytes);
  const Term *Fits = Terms.truth(query(
      {DeviceQuery::BlockFits, K, unwrapped(Threads), unwrapped(SharedBytes)},
      "whether a block fits on an SM"));
  if (!SharedBytes->is(0))
    Fits =
        Terms.both(Fits, Terms.lessEqual(unwrapped(SharedBytes), SharedLimit));
  return Terms.ite(Fits, Resident, Terms.constant(0));
}

const Term *KernelTable::givenThatBlockFits(const Term *Size,
                                            const LaunchFact &Fact) {
  Substitution Fits;
  if (Size->has(Symbol::Device))
    for (const Term *S : symbolsOf(Size))
      if (DeviceQuery Q = Facts.Queries.lookup(S);
          Q.What == DeviceQuery::BlockFits && Q.Of == Fact.Of)
        Fits[S] = Terms.constant(1);
  if (Fits.empty())
    return Size;
  const Term *TakesTooMuch =
      Terms.less(Fact.Settings.SharedLimit, unwrapped(Fact.Shared.Value));
  if (!TakesTooMuch->isConstant())
    Fits[TakesTooMuch] = Terms.constant(0);
  return substitute(Terms, Size, Fits);
}

const Term *KernelTable::initialSetting(DeviceQuery::Kind What,
                                        const KernelFact *K, StringRef Name,
                                        const void *Entry, bool AtStartup) {
  const Term *S = query({What, K}, Name);
  InitialSettings.push_back({S, Declarations.lookup(K), Entry, AtStartup});
  return S;
}

void KernelTable::kernelEscapes(const FunctionDecl *F, StringRef Callee) {
  if (!F->hasAttr<CUDAGlobalAttr>() || isToolkitFunction(Callee))
    return;
  AllEscaped |= F->isDependentContext();
  Kernels[F].Escaped = true;
}

/// Takes instantiating the kernel, so it is done only where a launch needs it.
void KernelTable::measureStaticShared() {
  SetVector<const KernelFact *> Needed;
  SmallVector<const Term *> Used;
  for (const LaunchFact &Fact : Facts.Launches) {
    if (!Fact.Shared.Value->is(0) || Fact.Form != LaunchFact::Plain)
      Needed.insert(Fact.Of);
    Used.push_back(Fact.Reach.Path);
    for (const Quantity &Q : Fact.sizes())
      Used.push_back(Q.Value);
  }
  walk(Used, [&](const Term *T) {
    if (T->Unknown &&
        is_contained({DeviceQuery::StaticShared, DeviceQuery::BlockFits},
                     Facts.Queries.lookup(T).What))
      Needed.insert(Facts.Queries.lookup(T).Of);
    return true;
  });
  for (const KernelFact *K : Needed)
    if (const FunctionDecl *F = Declarations.lookup(K))
      Kernels[F].Fact->DeclaredSharedBytes = Unit.staticSharedBytes(F);
}

/// Any other request for the kernel may have come since the one that \p Fact
/// relies on.
void KernelTable::allowForLowerOptIns(LaunchFact &Fact) {
  Int Least = Fact.Settings.SharedLimit->Bounds.Hi;
  for (const LaunchFact &Other : Facts.Launches) {
    const Term *Bytes = Other.Shared.Value;
    if (Other.Form == LaunchFact::SharedOptIn && Other.Of == Fact.Of &&
        !occursIn(Bytes, Fact.Settings.SharedLimit) &&
        (Bytes->isConstant() ||
         !is_contained(Fact.Settings.OptIns, Other.At.Where)))
      Least = std::min(Least, std::max<Int>(Bytes->Bounds.Lo, 0));
  }
  if (Least == Fact.Settings.SharedLimit->Bounds.Hi)
    return;
  Symbol Since;
  Since.Source = Symbol::Foreign;
  Since.Name = "the kernel's opt-in";
  Since.Why = Reason::LoweredByAnotherRequest;
  Since.IsFlag = true;
  Fact.Settings.SharedLimit =
      Terms.ite(Terms.symbol(Since, BoolType.range(), BoolType),
                Terms.min(Fact.Settings.SharedLimit, Terms.constant(Least)),
                Fact.Settings.SharedLimit);
}

void KernelTable::dropTerms() {
  Asked.clear();
  InitialSettings.clear();
  Facts.Launches.clear();
  Facts.Queries.clear();
  Facts.LoopTests.clear();
  Terms.clear();
}

void KernelTable::finish() {
  measureStaticShared();
  for (LaunchFact *Fact : OptedInEarlier)
    allowForLowerOptIns(*Fact);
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
