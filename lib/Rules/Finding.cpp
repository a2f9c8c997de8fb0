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
}

int64_t largestInput(const Finding &F) {
  int64_t Largest = 0;
  if (F.Evidence)
    for (const auto &Input : F.Evidence->Launch.Inputs)
      Largest = std::max(Largest, Input.second);
  return Largest;
}

/// Errors, then the warnings that the smallest inputs trigger. A zero dimension
/// comes from the smallest inputs of all, yet it is the least likely to be met.
static auto urgency(const Finding &F) {
  bool IsWarning = F.Level == Severity::Warning;
  bool FromSmallInput = hasTrait(F.Rule, Rule::TooSmall);
  return std::make_tuple(IsWarning, F.isUnlikely(), IsWarning && FromSmallInput,
                         IsWarning ? largestInput(F) : 0, std::cref(F.Where),
                         std::cref(F.Rule), std::cref(F.Message),
                         std::cref(F.Site), F.Notes.size());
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
    std::set<std::string> Axes;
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
    if (Earlier.IsError || !Earlier.Axes.insert(F.Axis).second)
      continue;
    Earlier.IsError = F.Level == Severity::Error;
    Kept.push_back(std::move(F));
  }
  Result.Findings = std::move(Kept);
}

} // namespace launchlint
