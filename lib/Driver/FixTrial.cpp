//===- FixTrial.cpp - The launches of some files, before and after edits --===//

#include "FixTrial.h"

using namespace llvm;

namespace launchlint {

namespace {

struct UnitCollector : RunObserver {
  void checked(StringRef File, const JobResult &Result, bool) override {
    UnitPart &Part = Units[File.str()];
    Part.CompilerErrors = Result.Parse.CompilerErrors;
    Part.Read.insert(Result.Parse.Read.begin(), Result.Parse.Read.end());
    for (const LaunchResult &L : Result.Unit.Launches)
      if (!L.Tentative && !L.KernelName.empty())
        Part.Reached.insert(L.Where);
    for (const Finding &F : Result.Unit.Findings)
      if (!F.Tentative)
        Part.Faulty.insert(F.Where);
  }

  decltype(Analysed::Units) Units;
};

} // namespace

Expected<Analysed> analyse(Project &P, const RunOptions &Options,
                           const std::set<std::string> &Files,
                           const Mender::Texts &Unsaved,
                           const std::set<std::string> &LeftOut) {
  UnitCollector Collector;
  Expected<Report> R = checkPaths(P, std::vector(Files.begin(), Files.end()),
                                  Options, Collector, Unsaved, LeftOut);
  if (!R)
    return R.takeError();
  return Analysed{std::move(*R), std::move(Collector.Units)};
}

/// Many units may include a header, and most of them use few of its launches.
void Analysed::addJudges(const Finding &F, const Proposal &Tried,
                         std::set<std::string> &Into) const {
  std::set<std::string> Files = {F.Where.File, F.Site.File};
  std::vector<Location> Launches = Tried.Launches;
  for (const Replacement &Edit : Tried.Change.Edits) {
    Files.insert(Edit.Range.Begin.File);
    if (Edit.Range.Begin.File == F.Site.File)
      Launches.push_back(F.Site);
  }
  std::vector<const UnitPart *> Chosen;
  for (const auto &[Name, Part] : Units)
    if (Files.count(Name) || Part.Faulty.count(F.Where) ||
        any_of(Launches, [&, &Part = Part](const Location &Site) {
          return Part.Reached.count(Site);
        })) {
      Into.insert(Name);
      Chosen.push_back(&Part);
    }
  // Any unit that reads a file can judge what none of them uses.
  for (const Location &Site : Launches)
    Files.insert(Site.File);
  for (const std::string &File : Files) {
    auto Reads = [&](const UnitPart *Part) { return Part->Read.count(File); };
    if (const auto Reader =
            find_if(Units, [&](const auto &U) { return Reads(&U.second); });
        Reader != Units.end() && none_of(Chosen, Reads))
      Into.insert(Reader->first);
  }
}

/// The launches of a file keep their order, and formatting may move each a
/// little. So one is known by its number in its file.
static std::pair<std::string, size_t> numberOf(const Location &Site,
                                               const Report &R) {
  auto IsBefore = [&](const Location &Where) {
    return partition_point(
        R.Launches, [&](const LaunchResult &L) { return L.Where < Where; });
  };
  return {Site.File, IsBefore(Site) - IsBefore({Site.File})};
}

static auto keyOf(const Finding &F, const Report &R) {
  return std::tuple(numberOf(F.Site, R), F.Where.File, F.Function, F.Rule,
                    F.Axis);
}

/// Behind almost any limit that is lifted lies that of a 32-bit index.
static bool isFarLimit(const Finding &F) {
  return F.Rule == "index-overflow" && F.likelihood() < Likelihood::Likely;
}

FixTrial::FixTrial(const Analysed &Before, const Analysed &After,
                   ArrayRef<std::string> Unseen)
    : Before(Before), After(After) {
  std::map<decltype(keyOf(Finding(), Report())), Likelihood> Known;
  for (const Finding &F : Before.Result.Findings) {
    Likelihood &Most = Known[keyOf(F, Before.Result)];
    Most = std::max(Most, F.likelihood());
  }
  for (const Finding &F : After.Result.Findings)
    if (auto It = Known.find(keyOf(F, After.Result));
        !F.IsSecondary && !isFarLimit(F) &&
        (It == Known.end() ||
         (It->second == Likelihood::Unlikely && !F.isUnlikely())))
      Appeared.push_back(&F);
  findBrokenCode(Unseen);
}

void FixTrial::findBrokenCode(ArrayRef<std::string> Unseen) {
  HasNewFailure = After.Result.Failures.size() > Before.Result.Failures.size();
  std::map<std::string, ptrdiff_t> MoreErrors, MoreLost;
  for (const auto &[Each, Sign] : {std::pair(&After, 1), {&Before, -1}}) {
    for (const auto &[Unit, Part] : Each->Units)
      for (StringRef Error : Part.CompilerErrors)
        if (none_of(Unseen,
                    [&](StringRef Name) { return Error.contains(Name); }))
          MoreErrors[Unit] += Sign;
    for (const LaunchResult &L : Each->Result.Launches)
      if (L.State <= Status::Unreachable)
        MoreLost[L.Where.File] += Sign;
  }
  for (const auto &[Unit, Part] : After.Units)
    if (MoreErrors[Unit] > 0 ||
        any_of(MoreLost, [&Part = Part](const auto &Lost) {
          return Lost.second > 0 && Part.Read.count(Lost.first);
        }))
      Suspects.insert(Part.Read.begin(), Part.Read.end());
}

bool FixTrial::mayHaveBrokenCode(const Proposal &Tried) const {
  return HasNewFailure ||
         any_of(Tried.Change.Edits, [&](const Replacement &Edit) {
           return Suspects.count(Edit.Range.Begin.File);
         });
}

std::optional<FixSafety> FixTrial::judge(const Finding &F,
                                         const Proposal &Tried) const {
  const auto Key = keyOf(F, Before.Result);
  if (none_of(Before.Result.Findings, [&](const Finding &Old) {
        return keyOf(Old, Before.Result) == Key;
      }))
    return std::nullopt;
  for (const Finding &Left : After.Result.Findings)
    if (keyOf(Left, After.Result) == Key &&
        !(Tried.LeavesLimit && Left.Offending &&
          Left.Level == Severity::Warning &&
          Left.Offending->Limit > F.Offending->Limit))
      return std::nullopt;

  FixSafety Safety = Tried.Change.Safety;
  for (const Location &Site :
       concat<const Location>(ArrayRef(F.Site), Tried.Launches)) {
    const auto Number = numberOf(Site, Before.Result);
    for (const Finding *New : Appeared) {
      if (numberOf(New->Site, After.Result) != Number)
        continue;
      if (!New->isUnlikely() || !Tried.MovesSize)
        return std::nullopt;
    }
    // A size that is moved out of grid.x must be shown to fit its new place.
    if (Tried.MovesSize &&
        none_of(After.Result.Launches, [&](const LaunchResult &L) {
          return numberOf(L.Where, After.Result) == Number &&
                 !L.Kernels.empty() && !is_contained(L.OpenAxes, F.Axis);
        }))
      Safety = FixSafety::Unsafe;
  }
  return Safety;
}

} // namespace launchlint
