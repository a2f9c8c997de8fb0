//===- KernelLinker.cpp - What other files say of a kernel ----------------===//

#include "KernelLinker.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

/// How many files deep a call is searched for an opt-in.
static constexpr unsigned MaxOptInDepth = 3;

/// The bytes that the opt-in \p Call of \p F asks for.
static const Quantity &bytesOf(const FunctionSummary &F,
                               const ExternalCall &Call) {
  return F.Shapes[Call.Arguments.front().Value].Scalar;
}

KernelLinker::KernelLinker(StringRef File, LaunchFacts &Facts, UnitLinks &Links,
                           SummaryTable &Table, Resolver &Values)
    : Facts(Facts), Table(Table), Values(Values) {
  DenseMap<const KernelFact *, const UnitLinks::KernelLink *> ByFact;
  for (const UnitLinks::KernelLink &K : Links.Kernels) {
    ByFact[K.Fact] = &K;
    if (K.IsDefined)
      continue;
    for (const FunctionSummary *F :
         Table.find({Question::Definition, K.Name, File.str()}).Summaries)
      if (F->Attributes) {
        *K.Fact = *F->Attributes;
        FilesOf[K.Fact].push_back(F->File);
      }
  }
  auto MayRequireCluster = [&](const Signature &Kernel) {
    return Table.find({Question::ClusterSetters, Kernel, File.str()}).IsNamed;
  };
  for (const UnitLinks::KernelLink &K : Links.Kernels)
    if (Kernel &Attributes = K.Fact->Attributes;
        Attributes.ExternallyVisible && !Attributes.Cluster)
      Attributes.ClusterUnknown |=
          MayRequireCluster(Signature()) && MayRequireCluster(K.Name);
  // Only a launch that may go over the default asks who has raised it.
  constexpr Int LeastDefault = 32 << 10;
  for (const LaunchFact &Fact : Facts.Launches)
    if (const UnitLinks::KernelLink *K = ByFact.lookup(Fact.Of);
        K && Fact.Shared.Value->Bounds.Hi >
                 (K->Fact->DeclaredSharedBytes.isNone() ? LeastDefault : 0))
      for (const Term *S : symbolsOf(Fact.SharedLimit))
        if (Facts.Queries.lookup(S).What == DeviceQuery::InitialSharedLimit)
          findOptIns(S, *K, File);
}

void KernelLinker::findOptIns(const Term *Limit, const UnitLinks::KernelLink &K,
                              StringRef File) {
  SummaryTable::Found Setters;
  if (K.Fact->Attributes.ExternallyVisible)
    Setters = Table.find({Question::Callers, K.Name, File.str()});
  std::optional<int64_t> Most;
  if (Setters.IsComplete && Facts.Queries[Limit].SetBy != DeviceQuery::Seen)
    Most = 0;
  for (const FunctionSummary *F : Setters.Summaries) {
    FilesOf[K.Fact].push_back(F->File);
    for (const ExternalCall &Call : F->Calls)
      if (Most && Call.IsOptIn && Call.Callee.matches(K.Name))
        Most = std::max<Int>(
            *Most, Values.resolveAll(bytesOf(*F, Call)).Value->Bounds.Hi);
  }
  DeviceQuery &Q = Facts.Queries[Limit];
  if (!Setters.Summaries.empty() || !Setters.IsComplete) {
    Q.SetBy = DeviceQuery::Seen;
    Q.SetToAtMost = Q.SetToAtMost ? Q.SetToAtMost : Most;
  }
  if (Q.SetBy == DeviceQuery::Seen)
    Limits[Limit] = {&K.Name, std::move(Setters.Summaries)};
}

const Term *KernelLinker::limitAfter(FunctionSummary &F, size_t Count,
                                     const Term *Limit, LaunchFact &Fact,
                                     unsigned Depth) {
  TermFactory &Terms = Facts.Terms;
  const OptIns &Known = Limits.find(Limit)->second;
  auto MayOptIn = [&](const ExternalCall &Call) {
    return !Call.IsOptIn && Call.Path && Depth < MaxOptInDepth &&
           any_of(
               Known.Setters,
               [&](const FunctionSummary *Setter) {
                 return Setter->Of.matches(Call.Callee);
               });
  };
  const Term *Now = Limit;
  for (SummaryIndex I = 0; I < Count; ++I) {
    const ExternalCall &Call = F.Calls[I];
    const Term *After = Limit;
    if (Call.IsOptIn && Call.Callee.matches(*Known.Kernel)) {
      After = Values.resolveAll(bytesOf(F, Call)).Value;
      Fact.OptIns = {Call.Stack.front().Where};
    } else if (FunctionSummary *Callee =
                   MayOptIn(Call) ? Table.definitionOf(Call.Callee, F)
                                  : nullptr) {
      After = Values.binding(*Callee, F, I, /*Merge=*/true)
                  .term(limitAfter(*Callee, Callee->Calls.size(), Limit, Fact,
                                   Depth + 1));
    }
    if (After == Limit)
      continue;
    Substitution Before = {{Limit, Now}};
    Now = Terms.ite(Call.Path, substitute(Terms, After, Before), Now);
  }
  return Now;
}

void KernelLinker::applyOptIns(LaunchFact &Fact) {
  for (const std::string &File : FilesOf.lookup(Fact.Of))
    if (!is_contained(Fact.Files, File))
      Fact.Files.push_back(File);
  for (const Term *S : symbolsOf(Fact.SharedLimit)) {
    if (!mayBeOptedIn(S) || !Fact.Entry)
      continue;
    Substitution Raised = {
        {S, limitAfter(*Fact.Entry, Fact.EarlierCalls, S, Fact, 0)}};
    // Which device was current then is not kept.
    Fact.Shared.Guessed |= Raised[S] != S;
    Fact.SharedLimit = substitute(Facts.Terms, Fact.SharedLimit, Raised);
  }
}

} // namespace launchlint
