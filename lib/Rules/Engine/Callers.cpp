//===- Callers.cpp - Judges launches at their callers ---------------------===//
//
// A launch is judged first with its entry point's parameters as inputs, and
// then at each caller in another file, and at theirs. The outermost of those
// decide its status. An inner one stands for callers outside the repository:
// its warning is unlikely if no outermost caller can bring it about.
//
//===----------------------------------------------------------------------===//

#include "Checker.h"
#include "Inputs.h"
#include "launchlint/Link/Linker.h"

using namespace llvm;

namespace launchlint {

/// The calls in other files that are followed for one launch. A forwarder has
/// no verdict without them, and gets more.
static constexpr unsigned MaxCallers = 200, MaxForwarded = 5'000;
/// The nodes in the paths of the former, for the whole unit.
static constexpr uint64_t MaxPathNodes = 200'000;
/// Those in the paths from one entry point to one launch, with their guards.
static constexpr uint64_t MaxGuardedNodes = 5'000;

/// Until a launch is known to be undecided, each path to it costs a proof.
static constexpr unsigned MaxUndecided = 8;

static constexpr const char *AllCallers =
    "the callers in the repository are all that there are";

namespace {

class CallerWalk {
public:
  CallerWalk(LaunchFacts &Facts, const CheckOptions &Options, Linker &Program)
      : Facts(Facts), Launches(Facts, Options), Program(Program) {}

  UnitResult run();

private:
  /// A launch from one entry point, and how the walk came to it.
  struct Path {
    Linker::Context *Context;
    bool IsSample = false;
    /// Further down, it was shown to be valid for all inputs.
    bool IsValidInRange = false;
    const LaunchFact *Fact = nullptr;
    Verdict Result = {};
    /// Against the kernel's body. Kept apart, so that it decides no status.
    Verdict Run = {};

    bool isValid() const {
      return Result.OpenRules.empty() && Result.State == Status::Ok;
    }
  };

  /// What is known of a launch from the entry points that have no callers.
  struct Outermost {
    std::set<StringRef> OpenRules;
    std::set<std::pair<std::string, unsigned>> Reported; ///< Rules and lines.
    /// See Verdict::OpenAxes. "" stands for all.
    std::set<std::string> OpenAxes;
    bool Exist = false;
    bool Vouch = false; ///< One of them is no test or example.
    bool AreAllMain = true;
    unsigned Undecided = 0; ///< Its facts that only callers could decide.
    unsigned CallersLeft = MaxCallers, ForwardedLeft = MaxForwarded;

    bool isOpen(const Finding &F) const {
      return OpenRules.count(F.Rule) &&
             (F.Axis.empty() || OpenAxes.count("") || OpenAxes.count(F.Axis));
    }
  };

  /// What the earlier paths from one entry point to a launch have come to.
  struct Effort {
    std::string WhyUndecided;
    bool GuardsInVain = false;
    uint64_t GuardedNodes = 0;
  };

  void judge(Path &P);
  void judgeKernel(Path &P);
  bool needsCallers(const Path &P);
  void visitCallers(Path P);
  void addForwarder(Path P, const Linker::Callers &Found);
  void addOutermost(Path P);
  void addInner(Path P);

  LaunchFacts &Facts;
  Checker Launches;
  Linker &Program;
  std::map<Location, Outermost> BySite;
  /// The paths whose entry points have callers, all of them known.
  std::vector<Path> Inner;
  std::deque<LaunchFact> Tentative;
  uint64_t PathNodes = 0;
  std::map<std::tuple<Location, Location, const FunctionSummary *>, Effort>
      Efforts;
};

} // namespace

static uint64_t nodesOf(const Term *T) {
  uint64_t Count = 0;
  walk(T, [&](const Term *) { return ++Count; });
  return Count;
}

/// An input that empties an axis of \p Fact if it is 0, or null.
static const Term *mustNotBeZero(const LaunchFact &Fact) {
  for (const Quantity &Axis : concat<const Quantity>(Fact.Grid, Fact.Block))
    for (const Term *S : symbolsOfKind(Axis.Value, Symbol::Input)) {
      Assignment Values = allAt(Axis.Value, 2);
      Values[S] = 0;
      if (!S->Unknown->IsFlag && evaluate(Axis.Value, Values).contains(0) &&
          !evaluate(Fact.Path, {{S, 0}}).is(0))
        return S;
    }
  return nullptr;
}

void CallerWalk::judge(Path &P) {
  P.Fact = &Program.withSizes(*P.Context);
  if (P.IsValidInRange && Program.onlyRenames(*P.Context))
    return;
  Effort &Spent = Efforts[{P.Fact->Site, P.Fact->Where, P.Fact->Entry}];
  // One reason is enough for an entry point.
  const bool FindingsOnly = !Spent.WhyUndecided.empty();
  auto JudgeAs = [&](const LaunchFact &Fact) {
    P.Fact = &Fact;
    P.Result = Launches.judge(Fact, FindingsOnly);
  };
  JudgeAs(*P.Fact);
  // A finding must survive every guard. Without one, guards that have not
  // helped another path from this entry point are not worth their proof.
  if (size_t Open = P.Result.OpenRules.size();
      Open && P.Result.State != Status::Unreachable &&
      (!P.Result.Faults.empty() || (!FindingsOnly && !Spent.GuardsInVain))) {
    if (Spent.GuardedNodes > MaxGuardedNodes &&
        P.Result.State != Status::Fails) {
      P.Result.Faults.clear();
      P.Result.State = Status::Undecided;
      P.Result.Reason = "too many paths to it have guards in other files";
    } else if (const LaunchFact &Guarded = Program.withGuards(*P.Context);
               &Guarded != P.Fact) {
      JudgeAs(Guarded);
      Spent.GuardedNodes += nodesOf(Guarded.Path);
      Spent.GuardsInVain |= P.Result.OpenRules.size() >= Open;
    }
  }
  if (P.Result.State == Status::Fails)
    if (const LaunchFact &Fuller = Program.withNeeds(*P.Context);
        &Fuller != P.Fact)
      JudgeAs(Fuller);

  if (FindingsOnly && !P.Result.OpenRules.empty())
    P.Result.markUndecided(Spent.WhyUndecided);
  else if (P.Result.State == Status::Undecided && !P.Result.IsVacuous)
    Spent.WhyUndecided = P.Result.Reason;
  Launches.remember(*P.Fact, P.Result);
}

void CallerWalk::judgeKernel(Path &P) {
  P.Run = Launches.judgeKernel(*P.Fact, P.Result);
  if (!P.Run.Faults.empty())
    if (const LaunchFact &Guarded = Program.withGuards(*P.Context);
        &Guarded != P.Fact)
      P.Run = Launches.judgeKernel(Guarded, P.Result);
}

/// A valid launch needs them too if its inputs are only assumed to be in range.
bool CallerWalk::needsCallers(const Path &P) {
  if (P.Result.State == Status::Unreachable && P.Result.OpenRules.empty())
    return false;
  return Program.dependenceOf(*P.Context) >=
         (P.Result.OpenRules.empty() && P.Run.Faults.empty()
              ? Linker::Dependence::Direct
              : Linker::Dependence::Indirect);
}

/// Its own parameters say nothing, so it is left with what no caller can
/// change.
void CallerWalk::addForwarder(Path P, const Linker::Callers &Found) {
  LaunchFact &Fact = Tentative.emplace_back(*P.Fact);
  Fact.Tentative = Found.AreAll;
  Verdict V;
  V.markUndecided(std::string("its grid and block come from callers, ") +
                  (Found.Contexts.empty() && Found.IsComplete
                       ? "and no call of it is in active code"
                   : Found.AreAll ? "none of which gets to it"
                                  : "not all of which could be followed"));
  P.Result.take(P.Run);
  for (Fault &F : P.Result.Faults)
    if (!F.IsOfInputs) {
      F.Report.Tentative = true;
      V.add(std::move(F));
    }
  Launches.add(Fact, std::move(V));
}

void CallerWalk::visitCallers(Path P) {
  Outermost &Site = BySite[P.Fact->Site];
  const bool Forwards = P.Fact->Forwarded.has_value();
  unsigned &Left = Forwards ? Site.ForwardedLeft : Site.CallersLeft;
  if ((!Forwards && (!Left || PathNodes > MaxPathNodes)) || !needsCallers(P))
    return addOutermost(std::move(P));
  Linker::Callers Found = Program.callersOf(*P.Context);
  if (Found.Contexts.size() > Left) {
    Found.Contexts.resize(Left);
    Found.AreAll = Found.IsComplete = false;
  }
  Left -= Found.Contexts.size();

  const bool IsValid = P.isValid();
  struct Outcome {
    bool IsValid, IsFinal; ///< If it is final, its own callers add nothing.
  };
  std::vector<Outcome> Outcomes;
  for (const auto &[Caller, Through] : zip(Found.Contexts, Found.Through)) {
    auto AllInlined = [&, &Through = Through](bool Outcome::*Flag) {
      return !Through.empty() &&
             all_of(Through, [&](size_t I) { return Outcomes[I].*Flag; });
    };
    Path Above = {Caller, P.IsSample,
                  P.IsValidInRange || IsValid || AllInlined(&Outcome::IsValid)};
    if (AllInlined(&Outcome::IsFinal)) {
      Outcomes.push_back({Above.IsValidInRange, true});
      continue;
    }
    if (!Forwards && PathNodes > MaxPathNodes) {
      Found.AreAll = false;
      break;
    }
    Launches.Context.Prover.extendBudget();
    judge(Above);
    if (!P.Run.OpenRules.empty())
      judgeKernel(Above);
    if (!Forwards)
      PathNodes += nodesOf(Above.Fact->Path);
    Above.IsSample |= Above.Fact->Entry->IsSample;
    Outcomes.push_back(
        {Above.isValid(),
         Program.dependenceOf(*Caller) == Linker::Dependence::FreeSize ||
             (Above.isValid() && !needsCallers(Above))});
    visitCallers(std::move(Above));
  }
  // That sizes are 1 or more is asked only of callers outside the repository.
  if (const Term *Size =
          IsValid && Found.HasHiddenCall ? mustNotBeZero(*P.Fact) : nullptr)
    P.Result.markUndecided(
        "it fails if '" + Size->Unknown->Name +
        "' is 0, and a call in another file was not followed");
  if (P.Fact->Forwarded && Found.AreAny && !IsValid && !P.Fact->Tentative)
    addForwarder(std::move(P), Found);
  else if (Found.AreAll && !P.Fact->Tentative)
    Inner.push_back(std::move(P));
  else
    addOutermost(std::move(P));
}

void CallerWalk::addOutermost(Path P) {
  P.Result.take(P.Run);
  if (!P.Fact->Tentative) {
    Outermost &Site = BySite[P.Fact->Site];
    Site.OpenRules.insert(P.Result.OpenRules.begin(), P.Result.OpenRules.end());
    Site.OpenAxes.insert(P.Result.OpenAxes.begin(), P.Result.OpenAxes.end());
    for (const Fault &F : P.Result.Faults)
      if (!F.Report.isUnlikely())
        Site.Reported.emplace(F.Report.Rule + F.Report.Axis,
                              F.Report.Where.Line);
    Site.Exist = true;
    Site.Vouch |= !P.IsSample;
    Site.AreAllMain &= P.Fact->Entry->IsMain;
  }
  Launches.add(*P.Fact, std::move(P.Result));
}

/// Reports what only a caller from outside the repository could bring about.
void CallerWalk::addInner(Path P) {
  const Outermost &Site = BySite[P.Fact->Site];
  Verdict &V = P.Result;
  V.take(P.Run);
  erase_if(V.Faults, [&](Fault &F) {
    if (F.Report.Level == Severity::Error || !F.IsOfInputs)
      return false;
    // A caller's witness says more.
    if (Site.Reported.count(
            {F.Report.Rule + F.Report.Axis, F.Report.Where.Line}))
      return true;
    bool IsRuledOut = Site.Vouch && !Site.isOpen(F.Report);
    if (IsRuledOut && Site.AreAllMain)
      return true;
    if (IsRuledOut)
      F.Report.WhyUnlikely = "every caller in the repository rules it out";
    return false;
  });
  if (V.Faults.empty() && V.State > Status::Ok && Site.Exist) {
    V = {};
    V.RestsOn = {AllCallers};
  }
  Launches.add(*P.Fact, std::move(V));
}

UnitResult CallerWalk::run() {
  for (const LaunchSite &Site : Facts.Sites)
    if (!Site.Gap.empty()) {
      BySite[Site.Where].OpenAxes.insert("");
      for (const Rule &R : rules())
        BySite[Site.Where].OpenRules.insert(R.Name);
    }

  // The files that hold callers are parsed side by side if they are asked for
  // at once.
  std::vector<Path> Open;
  std::vector<Linker::Context *> Contexts;
  for (const LaunchFact &Fact : Facts.Launches) {
    if (Fact.Form == LaunchFact::SharedOptIn || Fact.IsLastResort)
      continue;
    Path P = {&Program.contextOf(Fact)};
    judge(P);
    judgeKernel(P);
    bool IsGivenUp = !Fact.Forwarded && !P.Result.OpenRules.empty() &&
                     P.Result.Faults.empty() &&
                     ++BySite[Fact.Site].Undecided > MaxUndecided;
    if (!Fact.Entry->IsExported || IsGivenUp || !needsCallers(P)) {
      addOutermost(std::move(P));
      continue;
    }
    Contexts.push_back(P.Context);
    Open.push_back(std::move(P));
  }
  Program.prefetchCallers(Contexts);
  for (Path &P : Open)
    visitCallers(std::move(P));
  for (Path &P : Inner)
    addInner(std::move(P));

  // A request that makes a launch fail is reported there.
  for (const LaunchFact &Fact : Facts.Launches)
    if (Fact.IsLastResort) {
      if (Launches.isUndecided(Fact.Site))
        Launches.addLastResort(Program.withGuards(Program.contextOf(Fact)));
    } else if (Fact.Form == LaunchFact::SharedOptIn &&
               !Launches.isCited(Fact)) {
      Path P = {&Program.contextOf(Fact)};
      judge(P);
      Launches.add(*P.Fact, std::move(P.Result));
    }
  return Launches.finish();
}

UnitResult check(LaunchFacts &Facts, const CheckOptions &Options,
                 Linker &Program) {
  return CallerWalk(Facts, Options, Program).run();
}

} // namespace launchlint
