//===- FixTrial.cpp - The launches of some files, before and after edits --===//

#include "FixTrial.h"

using namespace llvm;

namespace launchlint {

namespace {

struct ErrorCollector : RunObserver {
  void started(StringRef, size_t, size_t) override {}
  void checked(StringRef File, const ParseSummary &Parse, bool) override {
    Errors[File.str()] = Parse.CompilerErrors;
  }

  decltype(Analysed::CompilerErrors) Errors;
};

} // namespace

Expected<Analysed> analyse(Project &P, const RunOptions &Options,
                           const std::set<std::string> &Files,
                           const Mender::Texts &Unsaved) {
  ErrorCollector Collector;
  Expected<Report> R = checkPaths(P, std::vector(Files.begin(), Files.end()),
                                  Options, Collector, Unsaved, {});
  if (!R)
    return R.takeError();
  return Analysed{std::move(*R), std::move(Collector.Errors)};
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

  std::map<std::string, ptrdiff_t> MoreErrors, MoreLost;
  for (const auto &[Each, Sign] : {std::pair(&After, 1), {&Before, -1}}) {
    for (const auto &[File, Errors] : Each->CompilerErrors)
      for (StringRef Error : Errors)
        if (none_of(Unseen,
                    [&](StringRef Name) { return Error.contains(Name); }))
          MoreErrors[File] += Sign;
    for (const LaunchResult &L : Each->Result.Launches)
      if (L.State <= Status::Unreachable)
        MoreLost[L.Where.File] += Sign;
  }
  if (After.Result.Failures.size() > Before.Result.Failures.size())
    BrokenFiles.insert("");
  for (const auto *Counts : {&MoreErrors, &MoreLost})
    for (const auto &[File, More] : *Counts)
      if (More > 0)
        BrokenFiles.insert(File);
}

bool FixTrial::mayHaveBrokenCode(const Finding &F,
                                 const Proposal &Tried) const {
  // An edit of a header may show anywhere.
  auto MayShow = [&](const std::string &File) {
    return BrokenFiles.count(File) || !After.CompilerErrors.count(File);
  };
  return !BrokenFiles.empty() &&
         (BrokenFiles.count("") || BrokenFiles.count(F.Site.File) ||
          any_of(Tried.Change.Edits, [&](const Replacement &Edit) {
            return MayShow(Edit.Range.Begin.File);
          }));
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
