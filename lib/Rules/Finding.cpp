//===- Finding.cpp - What the rules conclude ------------------------------===//

#include "launchlint/Rules/Finding.h"
#include "Engine/Rule.h"
#include "llvm/ADT/STLExtras.h"
#include <map>
#include <set>

using namespace llvm;

namespace launchlint {

const char *statusName(Status S) {
  static const char *const Names[] = {"unanalyzed", "unreachable", "ok",
                                      "undecided",  "can-fail",    "fails"};
  return Names[unsigned(S)];
}

const char *likelihoodName(const Finding &F) {
  return F.Level == Severity::Error ? "certain"
         : F.isUnlikely()           ? "unlikely"
                                    : "likely";
}

void append(UnitResult &Into, UnitResult From) {
  move(From.Findings, std::back_inserter(Into.Findings));
  move(From.Launches, std::back_inserter(Into.Launches));
  move(From.UsedAssumptions, std::back_inserter(Into.UsedAssumptions));
}

int64_t largestInput(const Finding &F) {
  int64_t Largest = 0;
  if (F.Evidence)
    for (const auto &Input : F.Evidence->Launch.Inputs)
      Largest = std::max(Largest, Input.second);
  return Largest;
}

bool failsForMore(const Finding &F, int64_t Threshold) {
  if (!F.Threshold || !Threshold)
    return F.Threshold != Threshold;
  return hasTrait(F.Rule, Rule::TooSmall) ? F.Threshold > Threshold
                                          : F.Threshold < Threshold;
}

static void addEntryPoints(Finding &Into, const Finding &From) {
  constexpr size_t MaxEntryPoints = 8;
  if (Into.isUnlikely() != From.isUnlikely())
    return;
  for (const EntryPoint &New : From.EntryPoints)
    if (Into.EntryPoints.size() < MaxEntryPoints &&
        none_of(Into.EntryPoints,
                [&](const EntryPoint &Old) { return Old.Where == New.Where; }))
      Into.EntryPoints.push_back(New);
}

static constexpr StringLiteral ReachesToo =
    "the same size reaches this launch too";

void mergeAlike(std::vector<Finding> &Findings) {
  std::map<std::tuple<Location, std::string, std::string, bool>, size_t>
      ByCause;
  std::set<std::pair<size_t, Location>> Listed;
  std::vector<Finding> Kept;
  for (Finding &F : Findings) {
    size_t Index = Kept.size();
    if (F.Cause.isValid())
      Index = ByCause
                  .try_emplace({F.Cause, F.Function, F.Message, F.isUnlikely()},
                               Index)
                  .first->second;
    bool IsNews = Listed.emplace(Index, F.Where).second;
    if (Index == Kept.size()) {
      Kept.push_back(std::move(F));
      continue;
    }
    addEntryPoints(Kept[Index], F);
    if (IsNews) {
      Kept[Index].Notes.push_back({F.Where, ReachesToo.str()});
      Kept[Index].Alike.push_back(std::move(F));
    }
  }
  Findings = std::move(Kept);
}

void separateAlike(std::vector<Finding> &Findings) {
  std::vector<Finding> All;
  for (Finding &F : Findings) {
    std::vector<Finding> Others = std::exchange(F.Alike, {});
    erase_if(F.Notes, [](const Note &N) { return N.Message == ReachesToo; });
    for (Finding &Other : Others)
      Other.IsFurtherAxis = F.IsFurtherAxis;
    All.push_back(std::move(F));
    move(Others, std::back_inserter(All));
  }
  Findings = std::move(All);
}

/// Errors, then the warnings that the smallest inputs trigger. A zero dimension
/// comes from the smallest inputs of all, yet it is the least likely to be met.
static auto urgency(const Finding &F) {
  static const Location Nowhere;
  bool IsWarning = F.Level == Severity::Warning;
  bool FromSmallInput = hasTrait(F.Rule, Rule::TooSmall);
  return std::make_tuple(
      IsWarning, F.isUnlikely(), IsWarning && FromSmallInput,
      IsWarning ? largestInput(F) : 0, std::cref(F.Where), std::cref(F.Rule),
      std::cref(F.Message), std::cref(F.Site), F.Notes.size(),
      std::cref(F.EntryPoints.empty() ? Nowhere : F.EntryPoints.front().Where));
}

static void mergeLaunches(std::vector<LaunchResult> &Launches) {
  // The entry that knows most comes first among those of one launch.
  auto Key = [](const LaunchResult &L) {
    return std::make_tuple(
        std::cref(L.Where), L.State <= Status::Unreachable, L.Tentative,
        -int(L.State), L.Inactive,
        std::tie(L.Reason, L.KernelName, L.Grid, L.Block, L.SharedBytes));
  };
  sort(Launches, [&](const auto &A, const auto &B) { return Key(A) < Key(B); });
  std::vector<LaunchResult> Merged;
  for (LaunchResult &L : Launches) {
    if (Merged.empty() || Merged.back().Where != L.Where) {
      Merged.push_back(std::move(L));
      continue;
    }
    append_range(Merged.back().Files, L.Files);
    if (Merged.back().State == Status::Ok &&
        Merged.back().Tentative == L.Tentative)
      append_range(Merged.back().RestsOn, L.RestsOn);
  }
  for (LaunchResult &L : Merged)
    for (std::vector<std::string> *List : {&L.RestsOn, &L.Files}) {
      sort(*List);
      List->erase(unique(*List), List->end());
    }
  Launches = std::move(Merged);
}

void finalize(UnitResult &Result) {
  mergeLaunches(Result.Launches);
  std::set<Location> Settled;
  for (const LaunchResult &L : Result.Launches)
    if (!L.Tentative && L.State > Status::Unreachable)
      Settled.insert(L.Where);

  sort(Result.Findings, [](const Finding &A, const Finding &B) {
    return urgency(A) < urgency(B);
  });
  // The column is that of the offending argument, which can differ between
  // two paths to one fault. A wrapper's caller can reach several launches.
  struct Reported {
    std::map<std::string, size_t> Axes; ///< Each with its index in Kept.
    bool IsError = false;
  };
  std::map<std::tuple<std::string, unsigned, std::string, unsigned>, Reported>
      Seen;
  std::vector<Finding> Kept;
  for (Finding &F : Result.Findings) {
    if (F.Tentative && Settled.count(F.Site))
      continue;
    bool AtSite = F.Site.File == F.Where.File && F.Site.Line == F.Where.Line;
    Reported &Earlier =
        Seen[{F.Where.File, F.Where.Line, F.Rule, AtSite ? F.Site.Column : 0}];
    F.IsFurtherAxis = !Earlier.Axes.empty();
    if (Earlier.IsError)
      continue;
    if (auto [It, IsNew] = Earlier.Axes.try_emplace(F.Axis, Kept.size());
        !IsNew) {
      addEntryPoints(Kept[It->second], F);
      continue;
    }
    Earlier.IsError = F.Level == Severity::Error;
    Kept.push_back(std::move(F));
  }
  Result.Findings = std::move(Kept);
  sort(Result.UsedAssumptions);
  Result.UsedAssumptions.erase(unique(Result.UsedAssumptions),
                               Result.UsedAssumptions.end());
}

} // namespace launchlint
