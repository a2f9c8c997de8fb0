//===- UnitChecker.cpp - Judges every launch on every profile -------------===//

#include "CallerEvidence.h"
#include "Evidence/CallerHabits.h"
#include "Judge.h"
#include "KernelJudge.h"
#include "KnownCases.h"
#include "LimitCollector.h"
#include "PathShortener.h"
#include "Supposition.h"
#include "Trace/TraceMatcher.h"
#include "Wording.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace launchlint {

namespace {

/// Combines the profiles for each fact, and the facts for each launch.
class UnitChecker : public Checker {
public:
  UnitChecker(UnitFacts &Facts, const CheckOptions &Given);

  Verdict judge(const LaunchFact &Fact, bool FindingsOnly) override;
  Verdict judgeKernel(const LaunchFact &Fact, const Verdict &Launched) override;
  void remember(const LaunchFact &Fact, const Verdict &V) override;
  void extendBudget() override { Context.Prover.extendBudget(); }
  void addPath(JudgedPath Path) override {
    if (Options.ListsLimits)
      Supported.add(Path);
    Habits.add(Path);
    AllPaths.push_back(Path.Fact);
    Callers.add(std::move(Path));
  }
  void settleCallers() override { Callers.settle(); }
  bool isUndecided(const Location &Site) const override {
    return Undecided.count(Site) && !Faulty.count(Site);
  }
  void addLastResort(const LaunchFact &Fact) override;
  bool isCited(const LaunchFact &Request) const override {
    return Cited.count(Request.At.Where);
  }
  void addRequest(const LaunchFact &Request, Verdict V) override;
  UnitResult finish() override;

private:
  /// A path whose findings may hide those of other rules.
  struct Preemption {
    const LaunchFact *Fact;
    std::set<std::string> Rules;
    size_t Primary; ///< An index into Result.Findings.
  };

  void notePreempted(Verdict &V) const;
  void addSecondary(const Preemption &P);
  void addFindings(const LaunchFact &Fact, Verdict &V);
  void addLaunch(const LaunchFact &Fact, Verdict V);
  Verdict judgeWhole(const LaunchFact &Fact, bool FindingsOnly);
  Verdict judgeOnAll(const LaunchFact &Fact, bool AllDimensions,
                     bool FindingsOnly);
  void judgeCases(const LaunchFact &Fact, Verdict &V);
  void judgeSupposing(const LaunchFact &Fact, Verdict &V,
                      bool HasWideElements = false);
  Verdict combine(llvm::MutableArrayRef<Verdict> Verdicts);
  void addSites();
  llvm::StringMap<PriorResults::Warning> &warningsAt(const LaunchFact &Fact) {
    return Warnings[{Fact.At.Where, Fact.At.Site, Fact.From.Tentative,
                     Fact.From.Files.empty()}];
  }

  /// Context's own copy, so that a launch can be judged by fewer rules.
  CheckOptions Options;
  CheckContext Context;
  CallerEvidence Callers;
  CallerHabits Habits;
  std::deque<Target> Targets;
  KernelJudge Kernels{Context};
  PathShortener Paths{Context.Terms};
  LimitCollector Supported{Context};
  UnitResult Result;
  /// The launches that no further path can show to be ok.
  std::set<Location> Undecided;
  std::set<Location> Faulty; ///< Those of them that have a finding.
  /// See PriorResults::Warnings.
  std::map<std::tuple<Location, Location, bool, bool>,
           llvm::StringMap<PriorResults::Warning>>
      Warnings;
  std::map<Location, Status> WorstStatus;
  std::map<Location, unsigned> CaseTries;
  std::map<std::pair<Location, Location>, unsigned> SupposedInVain;
  std::vector<Preemption> Preemptions;
  /// How many of those each place has, with each severity.
  std::map<std::tuple<Location, Location, Severity>, unsigned> PreemptionCounts;
  std::set<Location> Cited;
  /// The launches after each request, as indices into Result.Launches.
  std::map<std::pair<Location, const KernelFact *>, std::vector<size_t>>
      AfterOptIn;
  std::vector<const LaunchFact *> AllPaths, Reachable;
};

} // namespace

std::unique_ptr<Checker> Checker::create(UnitFacts &Facts,
                                         const CheckOptions &Options) {
  return std::make_unique<UnitChecker>(Facts, Options);
}

UnitChecker::UnitChecker(UnitFacts &Facts, const CheckOptions &Given)
    : Options(Given), Context(Facts, Options),
      Callers(Facts.Sites, [this](const LaunchFact &Fact, Verdict V) {
        addLaunch(Fact, std::move(V));
      }) {
  for (const Profile *GPU : Options.Profiles)
    Targets.emplace_back(Context, *GPU);
  for (const LaunchSite &Site : Facts.Sites)
    if (Site.Parsed && !Site.Gap.empty())
      Undecided.insert(Site.Where);
}

/// An error must be one on every profile, as host code often asks which it has.
Verdict UnitChecker::combine(MutableArrayRef<Verdict> Verdicts) {
  Verdict All = {Status::Unreachable, "", {}};
  bool FailsOnAll = all_of(
      Verdicts, [](const Verdict &V) { return V.State == Status::Fails; });
  std::vector<Fault> Variants;
  std::set<StringRef> OpenRules;
  std::set<std::string> OpenAxes;
  for (Verdict &V : Verdicts) {
    OpenRules.merge(V.OpenRules);
    OpenAxes.merge(V.OpenAxes);
    if (V.State > All.State) {
      All = {V.State, V.Reason, {}, V.IsVacuous};
      All.WouldDecide = V.WouldDecide;
    }
    for (Fault &F : V.Faults) {
      auto Same = find_if(Variants, [&](const Fault &Other) {
        return Other.Report.Message == F.Report.Message;
      });
      if (Same == Variants.end())
        Variants.push_back(std::move(F));
      else
        append_range(Same->Report.Profiles, F.Report.Profiles);
    }
  }
  All.IsOpaque = any_of(Verdicts, std::mem_fn(&Verdict::IsOpaque));
  All.OpenRules = std::move(OpenRules);
  All.OpenAxes = std::move(OpenAxes);
  if (All.State == Status::Ok)
    for (const Verdict &V : Verdicts)
      append_range(All.RestsOn, V.RestsOn);
  if (!FailsOnAll)
    All.State = std::min(All.State, Status::CanFail);

  for (Fault &Variant : Variants) {
    Finding &F = Variant.Report;
    nameProfiles(F, /*OnAll=*/F.Profiles.size() == Targets.size());
    F.Level = FailsOnAll ? F.Level : Severity::Warning;
    auto First = find_if(All.Faults, [&](const Fault &Other) {
      return FailsOnAll ||
             (Other.Report.Rule == F.Rule && Other.Report.Axis == F.Axis);
    });
    if (First == All.Faults.end())
      All.Faults.push_back(std::move(Variant));
    else
      First->Report.Notes.insert(First->Report.Notes.begin(),
                                 {F.Where, "also, " + F.Message});
  }
  return All;
}

Verdict UnitChecker::judgeOnAll(const LaunchFact &Fact, bool AllDimensions,
                                bool FindingsOnly) {
  // A rule that asks for all dimensions needs their faults, new or not.
  PriorResults Prior;
  if (!AllDimensions)
    Prior = {FindingsOnly || Fact.Form == LaunchFact::SharedOptIn ||
                 Undecided.count(Fact.At.Site),
             warningsAt(Fact)};
  SmallVector<Verdict, 2> Verdicts;
  for (Target &On : Targets)
    Verdicts.push_back(launchlint::judge(Fact, On, Prior, AllDimensions));
  return combine(Verdicts);
}

/// A flag that is out of sight can go either way in a size, as it can on the
/// path. So an input that fails with one outcome is worth a warning.
void UnitChecker::judgeCases(const LaunchFact &Fact, Verdict &V) {
  unsigned &Tries = CaseTries[Fact.At.Site];
  if (MaxCaseSplits.isUsedUpBy(Tries) || Fact.Form == LaunchFact::SharedOptIn)
    return;
  std::vector<KnownCase> Cases = casesOf(Context.Terms, Fact);
  Tries += !Cases.empty();
  for (const KnownCase &Case : Cases) {
    Verdict Found =
        judgeOnAll(Case.Fact, /*AllDimensions=*/false, /*FindingsOnly=*/true);
    for (Fault &F : Found.Faults)
      if (F.IsOfInputs) {
        F.Report.Notes.push_back(
            {F.Report.Where, "this is where code out of sight makes '" +
                                 toString(Case.When) + "' true"});
        V.add(std::move(F));
      }
    if (!V.Faults.empty())
      return;
  }
}

/// Judges what \p V leaves open with ordinary values for what is opaque.
void UnitChecker::judgeSupposing(const LaunchFact &Fact, Verdict &V,
                                 bool HasWideElements) {
  unsigned &InVain = SupposedInVain[{Fact.At.Site, Fact.At.Where}];
  if (MaxSupposedPaths.isUsedUpBy(InVain))
    return;
  const Supposition Ordinary(Context.Terms, Fact, HasWideElements);
  std::vector<std::string> Grounds = Ordinary.groundsForOk();
  const bool MayBeOk = V.State == Status::Undecided && !Grounds.empty();
  Verdict Found = judgeOnAll(Ordinary.fact(), /*AllDimensions=*/false,
                             /*FindingsOnly=*/!MayBeOk);
  if (MayBeOk && Found.isValid()) {
    V = std::move(Found);
    return append_range(V.RestsOn, Grounds);
  }
  ++InVain;
  for (Fault &F : Found.Faults) {
    auto IsSame = [&](const Fault &Other) {
      return Other.Report.Rule == F.Report.Rule &&
             Other.Report.Axis == F.Report.Axis;
    };
    if (!F.Report.isUnlikely() && none_of(V.Faults, IsSame) &&
        Ordinary.qualify(F))
      V.add(std::move(F));
  }
  if (Found.Faults.empty() && !HasWideElements && Ordinary.measuresElements())
    judgeSupposing(Fact, V, /*HasWideElements=*/true);
}

/// A configuration that was only supposed supports no error.
static Verdict inConfiguration(Verdict V, std::vector<std::string> Macros) {
  if (Macros.empty())
    return V;
  sort(Macros);
  std::string Supposition = "the build has -D" + join(Macros, " -D");
  V.State = std::min(V.State, Status::CanFail);
  V.RestsOn.push_back(Supposition);
  for (Fault &F : V.Faults) {
    F.Report.Level = Severity::Warning;
    for (Fix &Each : F.Report.Fixes)
      Each.Safety = FixSafety::Manual;
    F.Report.Notes.push_back(
        {F.Report.Where, "this supposes that " + Supposition});
  }
  return V;
}

Verdict UnitChecker::judge(const LaunchFact &Fact, bool FindingsOnly) {
  if (const Term *Part = Paths.shorten(Fact.Reach.Path);
      Part != Fact.Reach.Path) {
    LaunchFact Shorter = Fact;
    Shorter.Reach.Path = Part;
    Shorter.Reach.KnownPath = Paths.shorten(Fact.Reach.KnownPath);
    if (Verdict V = judgeWhole(Shorter, FindingsOnly);
        V.State == Status::Ok && V.OpenRules.empty() && V.Faults.empty())
      return V;
  }
  return judgeWhole(Fact, FindingsOnly);
}

/// An error or a swap ends the search. A warning hides those that no input
/// triggers alone.
void UnitChecker::notePreempted(Verdict &V) const {
  if (V.Faults.empty())
    return;
  bool EndsSearch = any_of(V.Faults, [](const Fault &F) {
    return F.Report.Level == Severity::Error ||
           hasTrait(F.Report.Rule, Rule::Misplaces);
  });
  for (const std::string &Name : Options.Rules)
    if (EndsSearch || V.OpenRules.count(Name))
      V.Preempted.insert(Name);
  for (const Fault &F : V.Faults)
    V.Preempted.erase(F.Report.Rule);
}

Verdict UnitChecker::judgeWhole(const LaunchFact &Fact, bool FindingsOnly) {
  for (Target &On : Targets)
    On.update();
  auto Anew = [&](const LaunchFact &F) {
    return judgeOnAll(F, /*AllDimensions=*/true, /*FindingsOnly=*/false);
  };
  for (const Rule &R : rules())
    if (auto *Check = R.as<FactCheckFn>(); Check && Context.isEnabled(R.Name))
      if (Verdict V; Check(Fact, Anew, V)) {
        erase_if(V.Faults, [&](const Fault &F) {
          return !Context.Options.Rules.count(F.Report.Rule);
        });
        notePreempted(V);
        return inConfiguration(std::move(V), Fact.Supposed.Macros);
      }
  Verdict V = judgeOnAll(Fact, /*AllDimensions=*/false, FindingsOnly);
  if (V.Faults.empty() && !V.OpenRules.empty())
    judgeCases(Fact, V);
  if (V.IsOpaque && V.State != Status::Fails)
    judgeSupposing(Fact, V);
  notePreempted(V);
  return inConfiguration(std::move(V), Fact.Supposed.Macros);
}

Verdict UnitChecker::judgeKernel(const LaunchFact &Fact,
                                 const Verdict &Launched) {
  if (!Fact.Of || Fact.Of->Indexing.isEmpty() ||
      Fact.Form == LaunchFact::SharedOptIn || Launched.State == Status::Fails ||
      Launched.State == Status::Unreachable ||
      any_of(Launched.Faults, [](const Fault &F) {
        return hasTrait(F.Report.Rule, Rule::Misplaces);
      }))
    return {};
  auto JudgeOnAll = [&](const LaunchFact &Each) {
    SmallVector<Verdict, 2> Verdicts;
    for (Target &On : Targets) {
      On.update();
      Verdicts.push_back(Kernels.judge(Each, On));
    }
    return combine(Verdicts);
  };
  Verdict V = JudgeOnAll(Fact);
  if (V.IsOpaque && V.Faults.empty()) {
    const Supposition Ordinary(Context.Terms, Fact, /*HasWideElements=*/false,
                               /*HasArguments=*/true);
    for (Fault &F : JudgeOnAll(Ordinary.fact()).Faults)
      if (!F.Report.isUnlikely() && Ordinary.qualify(F))
        V.add(std::move(F));
  }
  return inConfiguration(std::move(V), Fact.Supposed.Macros);
}

static std::string describe(const Dimensions &Axes) {
  return toString({Axes[0].Value, Axes[1].Value, Axes[2].Value});
}

void UnitChecker::remember(const LaunchFact &Fact, const Verdict &V) {
  for (const Fault &Each : V.Faults) {
    const Finding &F = Each.Report;
    if (hasTrait(F.Rule, Rule::CitesOptIn))
      Cited.insert(Fact.Settings.OptIns.begin(), Fact.Settings.OptIns.end());
    if (F.Level == Severity::Warning && F.Profiles.size() == Targets.size()) {
      PriorResults::Warning &Best = warningsAt(Fact)[F.Rule + F.Axis];
      Best.IsShown |= !F.isUnlikely();
      if (F.isDoubted()) {
        ++Best.Doubtful;
        continue;
      }
      if (Fact.From.Start)
        Best.EntryPoints.insert(Fact.From.Start->Where);
      Best.Repeats += largestInput(F) >= Best.LargestInput;
      Best.LargestInput = std::min(Best.LargestInput, largestInput(F));
    }
  }
}

/// See Finding::Calls.
static std::vector<BlamedCall> blamedCalls(const LaunchFact &Fact,
                                           LaunchPart About) {
  ArrayRef<Quantity> Sizes = About == LaunchPart::Grid ? ArrayRef(Fact.Grid)
                             : About == LaunchPart::Block
                                 ? ArrayRef(Fact.Block)
                                 : ArrayRef(Fact.Shared);
  auto Supplies = [&](const CallSite &C) {
    return any_of(Sizes, [&](const Quantity &Q) {
      return any_of(Q.Trail, [&](const Waypoint &W) {
        return W.IsParameter && W.Function == C.Callee;
      });
    });
  };
  std::vector<BlamedCall> Calls;
  size_t Needed = 1;
  for (const CallSite &C : Fact.At.Calls) {
    if (!Calls.empty())
      Calls.back().Caller = C.Callee;
    Calls.push_back(
        {C.Where, Fact.From.Start ? Fact.From.Start->Function : "", C.Callee});
    if (Supplies(C))
      Needed = Calls.size();
  }
  Calls.resize(std::min(Needed, Calls.size()));
  return Calls;
}

/// The launches that a refused request was meant for do not run.
void UnitChecker::addRequest(const LaunchFact &Request, Verdict V) {
  const size_t FirstFinding = Result.Findings.size();
  if (Options.ListsLimits)
    Supported.add(Request, V);
  addFindings(Request, V);
  for (Finding &F : drop_begin(Result.Findings, FirstFinding))
    for (size_t I : AfterOptIn[{Request.At.Where, Request.Of}]) {
      LaunchResult &Meant = Result.Launches[I];
      if (Meant.State <= Status::Ok)
        Meant.State = Status::CanFail;
      if (!F.isAbout(Meant.Where))
        F.Stops.push_back(Meant.Where);
    }
}

/// Finds what the rules that were preempted have to say, so that silencing one
/// rule at a launch leaves the others, as turning it off would.
void UnitChecker::addSecondary(const Preemption &P) {
  SaveAndRestore Fewer(Options.Rules, P.Rules);
  while (!Options.Rules.empty()) {
    Verdict V = judge(*P.Fact, /*FindingsOnly=*/true);
    Verdict Run = judgeKernel(*P.Fact, V);
    V.take(Run);
    size_t Before = Options.Rules.size();
    for (Fault &Each : V.Faults) {
      const Finding &Primary = Result.Findings[P.Primary];
      Finding &F = Each.Report;
      Options.Rules.erase(F.Rule);
      F.IsSecondary = true;
      F.Tentative = Primary.Tentative;
      F.Level = std::min(F.Level, Primary.Level);
      copy_if(Primary.Grounds, std::back_inserter(F.Grounds),
              std::mem_fn(&Evidence::isAgainst));
      if (F.Level == Severity::Error)
        F.Calls = blamedCalls(*P.Fact, Each.About);
      // A swap is reported where it is written, and not at a wrapper's caller.
      if (F.Where.File != Primary.Where.File ||
          F.Where.Line != Primary.Where.Line)
        std::tie(F.Where, F.Highlights, F.Function) =
            std::tie(Primary.Where, Primary.Highlights, Primary.Function);
      Result.Findings.push_back(std::move(F));
    }
    if (Options.Rules.size() == Before)
      return;
  }
}

void UnitChecker::addFindings(const LaunchFact &Fact, Verdict &V) {
  for (Fault &Each : V.Faults) {
    Finding &F = Each.Report;
    if (F.Level == Severity::Error)
      F.Calls = blamedCalls(Fact, Each.About);
    else if (Fact.At.Where == Fact.At.Launch && !F.Tentative)
      F.Cause = Each.Cause;
    Result.Findings.push_back(std::move(F));
  }
}

void UnitChecker::addLaunch(const LaunchFact &Fact, Verdict V) {
  // Faults may have been dropped since the status was set.
  if (V.Faults.empty() && V.State >= Status::CanFail) {
    V.State = Status::Undecided;
    V.Reason = "it can fail for a reason that is not reported";
  }
  const size_t FirstFinding = Result.Findings.size();
  addFindings(Fact, V);
  Status &Worst = WorstStatus[Fact.At.Site];
  ++Result.Work.PathsJudged;
  Result.Work.PathsInVain += V.Faults.empty() && V.State <= Worst;
  Worst = std::max(Worst, V.State);

  if (!V.Faults.empty() && !V.Preempted.empty() &&
      !MaxPreemptions.isUsedUpBy(PreemptionCounts[{
          Fact.At.Where, Fact.At.Site, Result.Findings[FirstFinding].Level}]++))
    Preemptions.push_back({&Fact, std::move(V.Preempted), FirstFinding});
  if (!Fact.Shared.Value->is(0))
    for (const Location &Request : Fact.Settings.OptIns)
      AfterOptIn[{Request, Fact.Of}].push_back(Result.Launches.size());

  bool IsTentative = Fact.From.Tentative || V.IsVacuous;
  if (V.State >= Status::Undecided && !IsTentative)
    Undecided.insert(Fact.At.Site);
  if (V.State >= Status::CanFail && !IsTentative && !Fact.From.IsLastResort)
    Faulty.insert(Fact.At.Site);
  LaunchResult Entry;
  Entry.Where = Fact.At.Site;
  Entry.State = V.State;
  Entry.Reason = std::move(V.Reason);
  Entry.WouldDecide = std::move(V.WouldDecide);
  Entry.Tentative = IsTentative;
  Entry.RestsOn = std::move(V.RestsOn);
  Entry.Files = Fact.From.Files;
  // A path that was not worth judging is called unreachable, and may run too.
  for (const ArgumentPair &Pair : Fact.Written.Arguments)
    if (V.State != Status::Fails && Pair.Grid.Range.isValid())
      Entry.GridsThatMayRun.push_back(Pair.Grid.Range.Begin);
  Entry.KernelName = Fact.Of ? Fact.Of->Attributes.Name : "";
  append_range(Entry.OpenAxes, V.OpenAxes);
  if (Fact.Of)
    Entry.Kernels = {Fact.Of->Attributes.Where};
  Entry.Grid = describe(Fact.Grid);
  Entry.Block = describe(Fact.Block);
  Entry.SharedBytes = toString(Fact.Shared.Value);
  Result.Launches.push_back(std::move(Entry));
  if (V.State != Status::Unreachable)
    Reachable.push_back(&Fact);
}

void UnitChecker::addLastResort(const LaunchFact &Fact) {
  if (Fact.Form == LaunchFact::SharedOptIn)
    return;
  Verdict V = judge(Fact, /*FindingsOnly=*/false);
  // The callers have had their say on what does not depend on them.
  erase_if(V.Faults, [](const Fault &F) {
    return !F.IsOfInputs || hasTrait(F.Report.Rule, Rule::CitesOptIn);
  });
  if (V.Faults.empty())
    return;
  remember(Fact, V);
  if (Options.ListsLimits)
    Supported.add(Fact, V);
  addLaunch(Fact, std::move(V));
}

void UnitChecker::addSites() {
  std::set<Location> Met;
  for (const LaunchFact *Fact : Reachable)
    Met.insert(Fact->At.Site);
  for (const LaunchSite &Site : Context.Facts.Sites) {
    if (is_contained(Context.Facts.OtherNodes, Site.Where))
      continue;
    LaunchResult Entry;
    Entry.Where = Site.Where;
    Entry.Inactive = Site.Inactive;
    Entry.Reason = Site.Gap;
    Entry.State = !Site.Parsed       ? Status::Unanalyzed
                  : Site.Gap.empty() ? Status::Unreachable
                                     : Status::Undecided;
    if (Entry.State == Status::Unreachable && !Site.Unproved.empty() &&
        !Met.count(Site.Where)) {
      Entry.State = Status::Undecided;
      Entry.Reason = Site.Unproved;
      Entry.WouldDecide = {Remedy::Header};
      Entry.Tentative = true;
    }
    Result.Launches.push_back(std::move(Entry));
  }
}

/// Whoever turns a rule on has said that its faults happen.
static void noteRulesTurnedOn(MutableArrayRef<Finding> Findings) {
  for (const RuleInfo &Rule : allRules())
    for (Finding &F : Findings)
      if (!Rule.OnByDefault && F.Rule == Rule.Name)
        F.Grounds.push_back({Evidence::RuleIsOn, Likelihood::Likely,
                             "this rule is off unless it is asked for"});
}

UnitResult UnitChecker::finish() {
  for (const Rule &R : rules())
    if (auto *Check = R.as<UnitCheckFn>(); Check && Context.isEnabled(R.Name))
      Check(Reachable, Context.Facts.Sites, Result.Findings);
  addSites();
  for (Finding &F : Result.Findings)
    Habits.weigh(F);
  markFollowers(Result.Findings);
  // These come last, so that they spend no budget that another finding needs.
  for (const Preemption &P : Preemptions)
    addSecondary(P);
  noteRulesTurnedOn(Result.Findings);
  Result.Entries = Supported.take();
  if (Options.Recorded)
    Result.Sightings = matchTrace(Context, *Options.Recorded, AllPaths);
  append_range(Result.UsedAssumptions, Context.UsedAssumptions);
  finalize(Result);
  return std::move(Result);
}

} // namespace launchlint
