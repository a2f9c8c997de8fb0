//===- Join.cpp - Adds what a trace shows to the results of all files -----===//

#include "Engine/Rule.h"
#include "Evidence/Clues.h"
#include "launchlint/Rules/Finding.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace launchlint {

/// A size is near its limit if this many times as much would fail.
static constexpr uint64_t NearFactor = 4;

static constexpr const char *IsUnexplained = "and no rule that is on says why";
static constexpr const char *DoesNotFit = "which this source does not explain";
static constexpr const char *IsStale =
    "; the trace seems to be of other source, or of other flags";

namespace {

class TraceJoiner {
public:
  explicit TraceJoiner(UnitResult &Result) : Result(Result) {}

  void join(const TracedSite &Site, std::vector<Sighting> Sightings);
  /// Call it when all sites are joined.
  void weighRuns();

  std::vector<Note> Notices;
  bool HasMatch = false;

private:
  LaunchResult *launchAt(const Location &Where);
  void joinUnsighted(const TracedSite &Site);
  void addRefusal(const TracedSite &Site, LaunchResult &L, const Sighting &S);
  void noticeRefusal(const TracedSite &Site, const Location &Where,
                     StringRef Why);

  UnitResult &Result;
  std::map<Location, std::vector<const TracedSite *>> SitesOf; ///< By launch.
};

} // namespace

void Sighting::takeRefusal(const Sighting &Other) {
  if (!Other.Refusal || (Refusal && Other.Likeness < Likeness))
    return;
  const bool IsTie = Refusal && Other.Likeness == Likeness;
  HasRival = Other.HasRival ||
             (IsTie && (HasRival || Other.SolvedInputs != SolvedInputs));
  if (!IsTie || largestInput(*Other.Refusal) < largestInput(*Refusal))
    std::tie(Refusal, SolvedInputs, Likeness) =
        std::tie(Other.Refusal, Other.SolvedInputs, Other.Likeness);
}

/// Leaves one sighting of each launch, which has what any of its units showed.
static void mergeSightings(std::vector<Sighting> &Sightings) {
  std::map<Location, Sighting> ByLaunch;
  for (const Sighting &S : Sightings) {
    Sighting &Into = ByLaunch.try_emplace(S.Launch, S).first->second;
    erase_if(Into.Impossible, [&](const std::string &Size) {
      return !is_contained(S.Impossible, Size);
    });
    Into.takeRefusal(S);
  }
  auto Merged = make_second_range(ByLaunch);
  Sightings.assign(Merged.begin(), Merged.end());
}

/// The name and the recorded range of the size that \p Size describes.
static std::optional<std::pair<std::string, SeenRange>>
rangeOf(const OffendingSize &Size, const AcceptedLaunches &Ran) {
  const std::string Axis = AxisLetters[Size.Axis];
  switch (Size.What) {
  case OffendingSize::GridAxis:
    return {{"grid." + Axis, Ran.Grid[Size.Axis]}};
  case OffendingSize::Threads:
    if (Size.IsProduct)
      return {{"the block's threads", Ran.Threads}};
    return {{"block." + Axis, Ran.Block[Size.Axis]}};
  case OffendingSize::SharedDefault:
  case OffendingSize::SharedBytes:
    return {{"the shared bytes", Ran.SharedBytes}};
  default:
    return std::nullopt;
  }
}

/// Adds the evidence that the size which \p F is about came near its limit.
static void weighRun(Finding &F, const AcceptedLaunches &Ran) {
  const auto Size = F.Offending ? rangeOf(*F.Offending, Ran) : std::nullopt;
  if (!Size || F.has(Evidence::Recorded))
    return;
  const auto &[Name, Seen] = *Size;
  const Int Fails = Int(F.Offending->Limit) + 1;
  if (Seen.Least == Seen.Most || Seen.Most >= Fails ||
      Int(Seen.Most) * NearFactor < Fails)
    return;
  // A run outweighs what was guessed from names, and from finding no use.
  erase_if(F.Grounds, [](const Evidence &E) {
    return is_contained(
        {Evidence::Role, Evidence::Uncalled, Evidence::NotBuilt}, E.What);
  });
  F.Grounds.push_back(
      inFavour(Evidence::Recorded, Name + " reached " + withCommas(Seen.Most) +
                                       " in a recorded run, and it fails at " +
                                       withCommas(Fails)));
}

LaunchResult *TraceJoiner::launchAt(const Location &Where) {
  auto It = partition_point(
      Result.Launches, [&](const LaunchResult &L) { return L.Where < Where; });
  return It != Result.Launches.end() && It->Where == Where ? &*It : nullptr;
}

void TraceJoiner::noticeRefusal(const TracedSite &Site, const Location &Where,
                                StringRef Why) {
  if (const std::optional<RefusedLaunches> &Refused = Site.Seen.Refused)
    Notices.push_back(
        {Where, formatv("a recorded launch of '{0}' was refused ({1}), {2}",
                        Site.KernelName, Refused->Limit, Why)});
}

void TraceJoiner::addRefusal(const TracedSite &Site, LaunchResult &L,
                             const Sighting &S) {
  if (!S.Refusal)
    return noticeRefusal(Site, L.Where, IsUnexplained);
  const Finding &New = *S.Refusal;
  auto Explains = [&](const Finding &F) {
    return F.isAbout(L.Where) && !F.IsSecondary &&
           F.Where.File == New.Where.File && F.Where.Line == New.Where.Line &&
           ((F.Rule == New.Rule && F.Axis == New.Axis) ||
            hasTrait(F.Rule, Rule::Misplaces));
  };
  auto Known = find_if(Result.Findings, Explains);
  Finding &F = Known != Result.Findings.end()
                   ? *Known
                   : Result.Findings.emplace_back(New);
  F.Notes.push_back(
      {F.Where,
       "a recorded launch had " + describeSizes(*Site.Seen.Refused) +
           (S.SolvedInputs.empty() ? ""
            : S.HasRival ? ". It may have come by several paths, and on one "
                         : ", so ") +
           S.SolvedInputs});
  erase_if(F.Grounds, [](const Evidence &E) {
    return E.isAgainst() || E.What == Evidence::Recorded;
  });
  F.Grounds.insert(F.Grounds.begin(),
                   inFavour(Evidence::Recorded, "a GPU refused it with " +
                                                    Site.Seen.Refused->Error));
  if (L.State == Status::Ok) {
    L.State = Status::CanFail;
    L.RestsOn.clear();
  }
}

/// No path was followed to a launch that \p Site could be.
void TraceJoiner::joinUnsighted(const TracedSite &Site) {
  bool IsFileKnown = false, IsFileUnderstood = true;
  for (LaunchResult &L : Result.Launches) {
    if (Site.Stack.empty() || L.Where.File != Site.Stack.front().File)
      continue;
    IsFileKnown = true;
    if (!L.KernelName.empty() || L.State == Status::Unreachable)
      continue;
    IsFileUnderstood = false;
    if (Site.Stack.front().holds(L.Where)) {
      HasMatch = true;
      L.Seen.add(Site.Seen);
      return noticeRefusal(Site, L.Where, IsUnexplained);
    }
  }
  if (!IsFileKnown || !IsFileUnderstood || Site.IsLineUncertain)
    return noticeRefusal(Site, {}, "in code that was not checked");
  Notices.push_back({{Site.Stack.front().File, Site.Stack.front().Line, 1},
                     "the trace has a launch of '" + Site.KernelName +
                         "' here, and the source has none" + IsStale});
  noticeRefusal(Site, Location(Notices.back().Where), DoesNotFit);
}

void TraceJoiner::join(const TracedSite &Site,
                       std::vector<Sighting> Sightings) {
  mergeSightings(Sightings);
  erase_if(Sightings, [&](const Sighting &S) { return !launchAt(S.Launch); });
  if (Sightings.empty())
    return joinUnsighted(Site);
  const Sighting First = Sightings.front();
  auto Fits = [](const Sighting &S) { return S.Impossible.empty(); };
  const bool AnyFits = any_of(Sightings, Fits);
  // Not every path to an undecided launch need be known.
  erase_if(Sightings, [&](const Sighting &S) {
    return !Fits(S) &&
           (AnyFits || launchAt(S.Launch)->State != Status::Undecided);
  });
  if (Sightings.empty()) {
    Notices.push_back({First.Launch, "this launch cannot have the recorded " +
                                         First.Impossible.front() + IsStale});
    return noticeRefusal(Site, First.Launch, DoesNotFit);
  }
  HasMatch = true;
  if (Sightings.size() > 1)
    return noticeRefusal(Site, First.Launch,
                         Site.Stack.empty()
                             ? "here or at another launch of it; a build with "
                               "-g and no -O would tell"
                             : "here or at another launch in this statement");

  LaunchResult &L = *launchAt(Sightings.front().Launch);
  L.Seen.add(Site.Seen);
  SitesOf[L.Where].push_back(&Site);
  if (Site.Seen.Refused)
    addRefusal(Site, L, Sightings.front());
}

void TraceJoiner::weighRuns() {
  for (Finding &F : Result.Findings) {
    // A wrapper launches many kernels, each for callers of its own.
    RecordedLaunches Seen;
    for (const TracedSite *Site : SitesOf[F.Site])
      if (F.Example && Site->mayBeOf(F.Example->KernelName))
        Seen.add(Site->Seen);
    if (Seen.Accepted && F.Level == Severity::Warning)
      weighRun(F, *Seen.Accepted);
  }
}

std::vector<Note> joinTrace(UnitResult &Result, const Trace &Recorded) {
  std::vector<std::vector<Sighting>> BySite(Recorded.Sites.size());
  for (Sighting &S : std::exchange(Result.Sightings, {}))
    BySite[S.Site].push_back(std::move(S));
  TraceJoiner Joiner(Result);
  for (auto [Site, Sightings] : zip_equal(Recorded.Sites, BySite))
    Joiner.join(Site, std::move(Sightings));
  Joiner.weighRuns();
  finalize(Result);

  std::vector<Note> Notices = std::move(Joiner.Notices);
  if (!Joiner.HasMatch)
    Notices.push_back({{}, "no launch in the trace is one that was checked"});
  for (const std::string &Problem : Recorded.Problems)
    Notices.push_back({{}, "the trace may be incomplete: " + Problem});
  return Notices;
}

} // namespace launchlint
