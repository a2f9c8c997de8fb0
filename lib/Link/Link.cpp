//===- Link.cpp - Takes each launch as far as its verdict needs -----------===//

#include "launchlint/Link/Link.h"
#include "CallerFinder.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

namespace {

class CallerWalk {
public:
  CallerWalk(StringRef File, UnitFacts &Facts, OtherFiles &Program,
             const CheckOptions &Options)
      : Facts(Facts), Table(File, Facts, Program), Links(File, Facts, Table),
        Finder(Table, Links), Rules(Checker::create(Facts, Options)) {}

  UnitResult run();

private:
  struct Step : JudgedPath {
    explicit Step(LaunchPath &Path) : Path(&Path) {}

    LaunchPath *Path;
    /// Nearer to the launch, it was shown to be valid for all inputs.
    bool CalleeIsValid = false;
  };

  /// What has been spent on one launch.
  struct SiteEffort {
    unsigned Undecided = 0; ///< Its facts that only callers could decide.
    unsigned Callers = 0, ForwardingCallers = 0;
  };

  /// What the earlier paths from one entry point to a launch have come to.
  struct EntryEffort {
    std::string WhyUndecided;
    Remedy WouldDecide;
    bool GuardsInVain = false;
    uint64_t GuardedNodes = 0;
  };

  void judge(Step &S);
  void judgeKernel(Step &S);
  bool needsCallers(const Step &S);
  void visitCallers(Step S);

  UnitFacts &Facts;
  SummaryTable Table;
  Linker Links;
  CallerFinder Finder;
  std::unique_ptr<Checker> Rules;
  uint64_t PathNodes = 0;
  std::map<Location, SiteEffort> BySite;
  std::map<std::tuple<Location, Location, const FunctionSummary *>, EntryEffort>
      ByEntry;
};

} // namespace

/// Resolves the sizes. Only if the launch may then fail does it resolve more.
void CallerWalk::judge(Step &S) {
  S.Fact = &Links.withSizes(*S.Path);
  if (S.CalleeIsValid && Links.onlyRenames(*S.Path))
    return;
  EntryEffort &Spent =
      ByEntry[{S.Fact->At.Site, S.Fact->At.Where, S.Fact->From.Entry}];
  // One reason is enough for an entry point.
  const bool FindingsOnly = !Spent.WhyUndecided.empty();
  Verdict &V = S.Launch = Rules->judge(*S.Fact, FindingsOnly);
  auto JudgeAgain = [&](const LaunchFact &Fuller) {
    if (std::exchange(S.Fact, &Fuller) == &Fuller)
      return false;
    V = Rules->judge(Fuller, FindingsOnly);
    return true;
  };
  // A finding must survive every guard. Without one, guards that have not
  // helped another path from this entry point are not worth their proof.
  if (size_t OpenBefore = V.OpenRules.size();
      OpenBefore && V.State != Status::Unreachable &&
      (!V.Faults.empty() || (!FindingsOnly && !Spent.GuardsInVain))) {
    if (MaxGuardedNodes.isExceededBy(Spent.GuardedNodes) &&
        V.State != Status::Fails) {
      V.Faults.clear();
      V.State = Status::Undecided;
      V.Reason = "too many paths to it have guards in other files";
    } else if (JudgeAgain(Links.withGuards(*S.Path))) {
      Spent.GuardedNodes += countNodes(S.Fact->Reach.Path);
      Spent.GuardsInVain |= V.OpenRules.size() >= OpenBefore;
    }
  }
  if (V.State == Status::Fails)
    JudgeAgain(Links.withCalleePreconditions(*S.Path));

  if (FindingsOnly && !V.OpenRules.empty())
    V.markUndecided(Spent.WhyUndecided, Spent.WouldDecide);
  else if (V.State == Status::Undecided && !V.IsVacuous)
    std::tie(Spent.WhyUndecided, Spent.WouldDecide) =
        std::tie(V.Reason, V.WouldDecide);
  Rules->remember(*S.Fact, V);
}

void CallerWalk::judgeKernel(Step &S) {
  S.Kernel = Rules->judgeKernel(*S.Fact, S.Launch);
  if (!S.Kernel.Faults.empty())
    if (const LaunchFact &Guarded = Links.withGuards(*S.Path);
        &Guarded != S.Fact)
      S.Kernel = Rules->judgeKernel(Guarded, S.Launch);
}

/// A valid launch needs them too, since its inputs are only assumed to be in
/// range.
bool CallerWalk::needsCallers(const Step &S) {
  if (S.Launch.State == Status::Unreachable && S.Launch.OpenRules.empty())
    return false;
  return Links.dependenceOf(*S.Path) >=
         (S.Launch.OpenRules.empty() && S.Kernel.Faults.empty()
              ? Linker::Dependence::Direct
              : Linker::Dependence::Indirect);
}

/// Gives the rules each path that extends \p S, and then \p S itself.
void CallerWalk::visitCallers(Step S) {
  SiteEffort &Site = BySite[S.Fact->At.Site];
  const bool Forwards = S.Fact->From.Forwarded.has_value();
  unsigned &Followed = Forwards ? Site.ForwardingCallers : Site.Callers;
  const Budget &MaxFollowed = Forwards ? MaxForwardingCallers : MaxCallers;
  if ((!Forwards && (MaxFollowed.isUsedUpBy(Followed) ||
                     MaxCallerPathNodes.isExceededBy(PathNodes))) ||
      !needsCallers(S))
    return Rules->addPath(std::move(S));
  auto [Calls, Known] = Finder.callersOf(*S.Path);
  if (MaxFollowed.isExceededBy(Followed + Calls.size())) {
    Calls.resize(MaxFollowed.Limit - Followed);
    Known.EveryCallerIsKnown = false;
  }
  Followed += Calls.size();

  struct Visited {
    bool IsValid;
    bool IsFinal; ///< Its own callers would add nothing.
  };
  std::vector<Visited> Earlier;
  for (const FoundCallers::Call &Call : Calls) {
    auto AllInlined = [&](bool Visited::*Flag) {
      return !Call.Through.empty() &&
             all_of(Call.Through, [&](size_t I) { return Earlier[I].*Flag; });
    };
    Step Above(*Call.Path);
    Above.IsThroughSample = S.IsThroughSample || Call.IsInSample;
    Above.CalleeIsValid =
        S.CalleeIsValid || S.Launch.isValid() || AllInlined(&Visited::IsValid);
    if (AllInlined(&Visited::IsFinal)) {
      Earlier.push_back({Above.CalleeIsValid, /*IsFinal=*/true});
      continue;
    }
    if (!Forwards && MaxCallerPathNodes.isExceededBy(PathNodes)) {
      Known.EveryCallerIsKnown = false;
      break;
    }
    Rules->extendBudget();
    judge(Above);
    if (!S.Kernel.OpenRules.empty())
      judgeKernel(Above);
    if (!Forwards)
      PathNodes += countNodes(Above.Fact->Reach.Path);
    Earlier.push_back(
        {Above.Launch.isValid(),
         Links.dependenceOf(*Call.Path) == Linker::Dependence::FreeSize ||
             (Above.Launch.isValid() && !needsCallers(Above))});
    visitCallers(std::move(Above));
  }
  S.Callers = Known;
  Rules->addPath(std::move(S));
}

UnitResult CallerWalk::run() {
  std::deque<LaunchPath> Own;
  for (const LaunchFact &Fact : Facts.Launches)
    Own.push_back({&Fact});

  std::vector<Step> AwaitingCallers;
  for (LaunchPath &Path : Own) {
    const LaunchFact &Fact = *Path.Own;
    if (Fact.Form == LaunchFact::SharedOptIn || Fact.From.IsLastResort)
      continue;
    Step S(Path);
    judge(S);
    judgeKernel(S);
    bool IsGivenUp =
        !Fact.From.Forwarded && !S.Launch.OpenRules.empty() &&
        S.Launch.Faults.empty() &&
        MaxUndecidedPaths.isExceededBy(++BySite[Fact.At.Site].Undecided);
    if (Path.entry().Callers.IsExported && !IsGivenUp && needsCallers(S))
      AwaitingCallers.push_back(std::move(S));
    else
      Rules->addPath(std::move(S));
  }
  Finder.prefetch(
      to_vector(map_range(AwaitingCallers, std::mem_fn(&Step::Path))));
  for (Step &S : AwaitingCallers)
    visitCallers(std::move(S));
  Rules->settleCallers();

  // These depend on what was found for the launches: a request that makes one
  // fail is reported there.
  for (LaunchPath &Path : Own)
    if (Path.Own->From.IsLastResort) {
      if (Rules->isUndecided(Path.Own->At.Site))
        Rules->addLastResort(Links.withGuards(Path));
    } else if (Path.Own->Form == LaunchFact::SharedOptIn &&
               !Rules->isCited(*Path.Own)) {
      Step S(Path);
      judge(S);
      Rules->addRequest(*S.Fact, std::move(S.Launch));
    }
  return Rules->finish();
}

UnitResult linkAndCheck(StringRef File, UnitFacts &Facts, OtherFiles &Program,
                        const CheckOptions &Options) {
  return CallerWalk(File, Facts, Program, Options).run();
}

} // namespace launchlint
