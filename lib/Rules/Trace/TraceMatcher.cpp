//===- TraceMatcher.cpp - Compares formulas with recorded sizes -----------===//

#include "TraceMatcher.h"
#include "Engine/Judge.h"
#include "Refusal.h"

using namespace llvm;

namespace launchlint {

/// The recorded sizes of \p Seen, each with the condition that \p L has it.
static std::map<std::string, const Term *>
recordedSizes(const Launch &L, const RecordedLaunches &Seen) {
  std::map<std::string, const Term *> Sizes;
  auto Add = [&](const std::string &Name, const Term *Size, SeenRange R) {
    for (uint64_t End : {R.Least, R.Most})
      Sizes[Name + " of " + withCommas(End)] =
          L.Terms.equal(Size, L.constant(End));
  };
  if (const std::optional<AcceptedLaunches> &Ran = Seen.Accepted) {
    for (unsigned I = 0; I < 3; ++I) {
      Add(std::string("grid.") + AxisLetters[I], L.Grid[I], Ran->Grid[I]);
      // A kernel with a size of its own takes a block of 1 for that.
      if (!L.kernel() || !L.kernel()->RequiredBlock)
        Add(std::string("block.") + AxisLetters[I], L.Block[I], Ran->Block[I]);
    }
    Add("shared bytes", L.Shared, Ran->SharedBytes);
  }
  if (Seen.Refused)
    Sizes[describeSizes(*Seen.Refused)] = hasSizesOf(L, *Seen.Refused);
  return Sizes;
}

/// See Sighting::Likeness.
static int likenessOf(const LaunchFact &Fact, const TracedSite &Site) {
  // The instantiation says more than any call does.
  constexpr int OfSameKernel = 100;
  int Likeness = Fact.Of && portableName(Fact.Of->Attributes.MangledName) ==
                                portableName(Site.Symbol)
                     ? OfSameKernel
                     : 0;
  auto Count = [&](const Location &Call) {
    Likeness += Site.passesThrough(Call) ? 1 : -1;
  };
  if (Fact.At.Where != Fact.At.Launch)
    Count(Fact.At.Where);
  for (const CallSite &Call : Fact.At.Calls)
    Count(Call.Where);
  return Likeness;
}

namespace {

class TraceMatcher {
public:
  TraceMatcher(CheckContext &Context, ArrayRef<const LaunchFact *> Paths)
      : Context(Context), Paths(Paths), Prover(Context.Terms) {}

  std::vector<Sighting> match(const TracedSite &Site);

private:
  using PathFilter = function_ref<bool(const LaunchFact &)>;

  std::vector<Sighting> sightingsAmong(const TracedSite &Site,
                                       PathFilter Counts);
  void compare(const LaunchFact &Fact, const TracedSite &Site, bool IsFirst,
               Sighting &Into);

  CheckContext &Context;
  const ArrayRef<const LaunchFact *> Paths;
  Solver Prover;
  std::map<const Profile *, Target> Targets;
};

} // namespace

/// Adds to \p Into what the path \p Fact shows. \p IsFirst is for its first.
void TraceMatcher::compare(const LaunchFact &Fact, const TracedSite &Site,
                           bool IsFirst, Sighting &Into) {
  const int Likeness = Site.Seen.Refused ? likenessOf(Fact, Site) : 0;
  const bool MayExplain =
      Site.Seen.Refused && (!Into.Refusal || Likeness >= Into.Likeness);
  if (!IsFirst && Into.Impossible.empty() && !MayExplain)
    return;
  Target &On = Targets.try_emplace(Site.GPU, Context, *Site.GPU).first->second;
  On.update();
  Launch L(Fact, On);
  const std::vector<Limit> Limits = limitsOf(L);
  L.bindPath();
  Problem P(L, Limits, Prover);
  Prover.extendBudget();
  Prover.renewBudget();

  // A run need not keep to what is only supposed or assumed of the inputs.
  const Term *Reached = P.Terms.both(P.In.Known, L.KnownPath);
  const auto Sizes = recordedSizes(L, Site.Seen);
  if (IsFirst)
    append_range(Into.Impossible, make_first_range(Sizes));
  erase_if(Into.Impossible, [&](const std::string &Size) {
    return !Prover.solve(P.Terms.both(Reached, Sizes.at(Size))).isRefuted();
  });
  if (Sighting Here;
      MayExplain && explainRefusal(P, Reached, *Site.Seen.Refused, Here)) {
    Here.Likeness = Likeness;
    Into.takeRefusal(Here);
  }
}

/// One for each launch of the kernel of \p Site that has a path which \p
/// Counts.
std::vector<Sighting> TraceMatcher::sightingsAmong(const TracedSite &Site,
                                                   PathFilter Counts) {
  std::map<Location, Sighting> Found;
  for (const LaunchFact *Fact : Paths)
    if (Counts(*Fact) &&
        (!Fact->Of || Site.mayBeOf(Fact->Of->Attributes.Name))) {
      auto [It, IsFirst] =
          Found.try_emplace(Fact->At.Site, Sighting{0, Fact->At.Site});
      compare(*Fact, Site, IsFirst, It->second);
    }
  auto All = make_second_range(Found);
  return {All.begin(), All.end()};
}

std::vector<Sighting> TraceMatcher::match(const TracedSite &Site) {
  const LaunchFact *AtLine = nullptr;
  std::vector<Sighting> Found =
      sightingsAmong(Site, [&](const LaunchFact &Fact) {
        const bool IsAtLine = Site.passesThrough(Fact.At.Launch);
        AtLine = IsAtLine ? &Fact : AtLine;
        return IsAtLine;
      });
  if (Found.empty() && (Site.Stack.empty() || Site.IsLineUncertain))
    return sightingsAmong(Site, [](const LaunchFact &Fact) { return Fact.Of; });
  if (Found.size() != 1 || Found.front().Impossible.empty())
    return Found;

  // An optimiser may make one call of the launches in the branches of an `if`,
  // and give it the line of either.
  Sighting &Own = Found.front();
  for (Sighting &Other : sightingsAmong(Site, [&](const LaunchFact &Fact) {
         return Fact.Of && Fact.At.Function == AtLine->At.Function &&
                Fact.At.Launch.File == AtLine->At.Launch.File;
       })) {
    if (Other.Impossible.empty())
      return {std::move(Other)};
    erase_if(Own.Impossible, [&](const std::string &Size) {
      return !is_contained(Other.Impossible, Size);
    });
  }
  return Found;
}

std::vector<Sighting> matchTrace(CheckContext &Context, const Trace &Recorded,
                                 ArrayRef<const LaunchFact *> Paths) {
  TraceMatcher Matcher(Context, Paths);
  std::vector<Sighting> All;
  for (const auto &[Index, Site] : enumerate(Recorded.Sites))
    for (Sighting &S : Matcher.match(Site)) {
      S.Site = Index;
      All.push_back(std::move(S));
    }
  return All;
}

} // namespace launchlint
