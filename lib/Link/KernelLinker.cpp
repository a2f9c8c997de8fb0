//===- KernelLinker.cpp - What other files say of a kernel ----------------===//

#include "KernelLinker.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

/// The bytes that the opt-in \p Call of \p F asks for.
static const Quantity &bytesOf(const Evaluation &F, const ExternalCall &Call) {
  return F.Shapes[Call.Arguments.front().Value].Scalar;
}

KernelLinker::KernelLinker(StringRef File, UnitFacts &Facts,
                           SummaryTable &Table, Resolver &Values)
    : Facts(Facts), Table(Table), Values(Values) {
  DenseMap<const KernelFact *, const KernelLink *> ByFact;
  for (const KernelLink &K : Facts.KernelLinks) {
    ByFact[K.Fact] = &K;
    if (K.IsDefined)
      continue;
    const SummaryTable::Found &Definition =
        Table.find({Question::Definition, K.Name, File.str()});
    if (Definition.Kernel) {
      *K.Fact = *Definition.Kernel;
      addNew(FilesOf[K.Fact], Definition.Files);
    }
  }
  auto MayRequireCluster = [&](const Signature &Kernel) {
    return Table.find({Question::ClusterSetters, Kernel, File.str()}).IsNamed;
  };
  for (const KernelLink &K : Facts.KernelLinks)
    if (Kernel &Attributes = K.Fact->Attributes;
        Attributes.ExternallyVisible && !Attributes.Cluster)
      Attributes.ClusterUnknown |=
          MayRequireCluster(Signature()) && MayRequireCluster(K.Name);
  // Only a launch that may go over the default asks who has raised it.
  constexpr Int LeastDefault = 32 << 10;
  for (const LaunchFact &Fact : Facts.Launches)
    if (const KernelLink *K = ByFact.lookup(Fact.Of);
        K && Fact.Shared.Value->Bounds.Hi >
                 (K->Fact->DeclaredSharedBytes.isNone() ? LeastDefault : 0))
      for (const Term *S : symbolsOf(Fact.Settings.SharedLimit))
        if (Facts.Queries.lookup(S).What == DeviceQuery::InitialSharedLimit)
          findOptIns(S, *K, File);
}

void KernelLinker::findOptIns(const Term *Limit, const KernelLink &K,
                              StringRef File) {
  SummaryTable::Found Setters;
  if (K.Fact->Attributes.ExternallyVisible)
    Setters = Table.find({Question::Callers, K.Name, File.str()});
  std::optional<int64_t> Most;
  if (Setters.IsComplete && Facts.Queries[Limit].SetBy != DeviceQuery::Seen)
    Most = 0;
  addNew(FilesOf[K.Fact], Setters.Files);
  std::vector<const Signature *> Names;
  for (const FunctionSummary *F : make_first_range(Setters.Functions)) {
    Names.push_back(&F->Of);
    for (const ExternalCall &Call : F->Values.Calls)
      if (Most && Call.IsOptIn && Call.Callee.matches(K.Name))
        Most = std::max<Int>(
            *Most,
            Values.resolveAll(bytesOf(F->Values, Call)).Value->Bounds.Hi);
  }
  DeviceQuery &Q = Facts.Queries[Limit];
  if (Setters.pointsToSome()) {
    Q.SetBy = DeviceQuery::Seen;
    Q.SetToAtMost = Q.SetToAtMost ? Q.SetToAtMost : Most;
  }
  if (Q.SetBy == DeviceQuery::Seen)
    Limits[Limit] = {&K.Name, std::move(Names)};
}

const Term *KernelLinker::limitAfter(Evaluation &F, size_t Count,
                                     const Term *Limit, LaunchFact &Fact,
                                     unsigned Depth) {
  TermFactory &Terms = Facts.Terms;
  const OptIns &Known = Limits.find(Limit)->second;
  auto MayOptIn = [&](const ExternalCall &Call) {
    return !Call.IsOptIn && Call.Reach.Path &&
           !MaxOptInDepth.isUsedUpBy(Depth) &&
           any_of(Known.Setters, [&](const Signature *Setter) {
             return Setter->matches(Call.Callee);
           });
  };
  const Term *Now = Limit;
  for (SummaryIndex I = 0; I < Count; ++I) {
    const ExternalCall &Call = F.Calls[I];
    const Term *After = Limit;
    if (Call.IsOptIn && Call.Callee.matches(*Known.Kernel)) {
      After = Values.resolveAll(bytesOf(F, Call)).Value;
      Fact.Settings.OptIns = {Call.Stack.front().Where};
    } else if (FunctionSummary *Callee =
                   MayOptIn(Call) ? Table.definitionOf(Call.Callee, F)
                                  : nullptr) {
      After = Values.binding(Callee->Values, F, I, /*Merge=*/true)
                  .term(limitAfter(Callee->Values, Callee->Values.Calls.size(),
                                   Limit, Fact, Depth + 1));
    }
    if (After == Limit)
      continue;
    Substitution Before = {{Limit, Now}};
    Now = Terms.ite(Call.Reach.Path, substitute(Terms, After, Before), Now);
  }
  return Now;
}

bool KernelLinker::bearsOn(const LaunchFact &Fact) const {
  return !FilesOf.lookup(Fact.Of).empty() ||
         any_of(symbolsOf(Fact.Settings.SharedLimit),
                [&](const Term *S) { return mayBeOptedIn(S); });
}

void KernelLinker::apply(LaunchFact &Fact) {
  addNew(Fact.From.Files, FilesOf.lookup(Fact.Of));
  for (const Term *S : symbolsOf(Fact.Settings.SharedLimit)) {
    if (!mayBeOptedIn(S))
      continue;
    Substitution Raised = {{S, limitAfter(Fact.From.Entry->Values,
                                          Fact.From.EarlierCalls, S, Fact, 0)}};
    // Which device was current then is not kept.
    Fact.Shared.Guessed |= Raised[S] != S;
    Fact.Settings.SharedLimit =
        substitute(Facts.Terms, Fact.Settings.SharedLimit, Raised);
  }
}

} // namespace launchlint
