//===- CallerEvidence.cpp - Weighs a launch against its callers -----------===//

#include "CallerEvidence.h"
#include "Inputs.h"
#include "Supposition.h"

using namespace llvm;

namespace launchlint {

CallerEvidence::CallerEvidence(ArrayRef<LaunchSite> Sites, Sink Keep)
    : Keep(std::move(Keep)) {
  // A path that was not evaluated may break any rule.
  for (const LaunchSite &Site : Sites)
    if (!Site.Gap.empty()) {
      BySite[Site.Where].OpenAxes.insert("");
      for (const Rule &R : rules())
        BySite[Site.Where].OpenRules.insert(R.Name);
    }
}

/// An input that empties an axis of \p Fact if it is 0, or null.
static const Term *mustNotBeZero(const LaunchFact &Fact) {
  for (const Quantity &Axis : concat<const Quantity>(Fact.Grid, Fact.Block))
    for (const Term *S : symbolsOfKind(Axis.Value, Symbol::Input)) {
      Assignment Values = allAt(Axis.Value, 2);
      Values[S] = 0;
      if (!S->Unknown->IsFlag && evaluate(Axis.Value, Values).contains(0) &&
          !evaluate(Fact.Reach.Path, {{S, 0}}).is(0))
        return S;
    }
  return nullptr;
}

void CallerEvidence::add(JudgedPath P) {
  const LaunchOrigin &From = P.Fact->From;
  const bool IsValid = P.Launch.isValid();
  // Only callers outside the repository are trusted to pass sizes of 1 or more.
  if (const Term *Size =
          IsValid && P.Callers.HasHiddenCall ? mustNotBeZero(*P.Fact) : nullptr)
    P.Launch.markUndecided(
        "it fails if '" + Size->Unknown->Name +
            "' is 0, and a call in another file was not followed",
        {Remedy::Caller});
  P.Launch.take(P.Kernel);
  if (From.Forwarded && P.Callers.HasAnyCaller && !IsValid && !From.Tentative)
    addForwarder(std::move(P));
  else if (P.Callers.EveryCallerIsKnown && !From.Tentative)
    Inner.push_back(std::move(P));
  else
    addOutermost(std::move(P));
}

/// A forwarder's own parameters say nothing, so it keeps only the faults that
/// no caller can change, or that one out of sight may bring about.
void CallerEvidence::addForwarder(JudgedPath P) {
  LaunchFact &Fact = Forwarders.emplace_back(*P.Fact);
  Fact.From.Tentative = P.Callers.EveryCallerIsKnown;
  Verdict V;
  V.markUndecided(std::string("its grid and block come from callers, ") +
                      (P.Callers.HasNoActiveCall
                           ? "and no call of it is in active code"
                       : P.Callers.EveryCallerIsKnown
                           ? "none of which gets to it"
                           : "not all of which could be followed"),
                  {Remedy::Caller});
  for (Fault &F : P.Launch.Faults)
    if (!F.IsOfInputs || (!P.Callers.EveryCallerIsKnown &&
                          !BySite[Fact.At.Site].Exist && !F.RestsOnOpaque)) {
      F.Report.Tentative = !F.IsOfInputs;
      F.RestsOnOpaque |= F.IsOfInputs;
      if (F.IsOfInputs)
        F.Report.Grounds.push_back(supposing(
            {"the callers that were not followed can pass any size"}));
      V.add(std::move(F));
    }
  Keep(Fact, std::move(V));
}

static Location startOf(const LaunchFact &Fact) {
  return Fact.From.Start ? Fact.From.Start->Where : Location();
}

void CallerEvidence::addOutermost(JudgedPath P) {
  const Verdict &V = P.Launch;
  if (!P.Fact->From.Tentative) {
    Outermost &Site = BySite[P.Fact->At.Site];
    Site.OpenRules.insert(V.OpenRules.begin(), V.OpenRules.end());
    Site.OpenAxes.insert(V.OpenAxes.begin(), V.OpenAxes.end());
    for (const Fault &F : V.Faults)
      if (!F.Report.isUnlikely() && !F.RestsOnOpaque)
        Site.Reported[{F.Report.Rule + F.Report.Axis, F.Report.Where.Line}]
            .insert(startOf(*P.Fact));
    Site.Exist = true;
    Site.HasNonTestCaller |= !P.IsThroughSample;
    Site.AllStartAtMain &= P.Fact->From.Entry->Callers.IsMain;
  }
  Keep(*P.Fact, std::move(P.Launch));
}

/// Reports what only a caller from outside the repository could bring about.
void CallerEvidence::addInner(JudgedPath P) {
  const Outermost &Site = BySite[P.Fact->At.Site];
  Verdict &V = P.Launch;
  erase_if(V.Faults, [&](Fault &F) {
    if (F.Report.Level == Severity::Error || !F.IsOfInputs)
      return false;
    // A caller's witness says more. One of the same function, for a call
    // through a pointer, says less.
    if (const auto Shown = Site.Reported.find(
            {F.Report.Rule + F.Report.Axis, F.Report.Where.Line});
        Shown != Site.Reported.end())
      return Shown->second != std::set{startOf(*P.Fact)};
    bool IsRuledOut = Site.HasNonTestCaller && !Site.isOpen(F.Report);
    if (IsRuledOut && (Site.AllStartAtMain || F.RestsOnOpaque))
      return true;
    if (IsRuledOut)
      F.Report.Grounds.insert(F.Report.Grounds.begin(),
                              {Evidence::Callers, Likelihood::Unlikely,
                               "every caller in the repository rules it out"});
    return false;
  });
  if (V.Faults.empty() && V.State > Status::Ok && Site.Exist) {
    V = {};
    V.RestsOn = {"the callers in the repository are all that there are"};
  }
  Keep(*P.Fact, std::move(V));
}

void CallerEvidence::settle() {
  for (JudgedPath &P : std::exchange(Inner, {}))
    addInner(std::move(P));
}

} // namespace launchlint
