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

const char *safetyName(FixSafety Safety) {
  static const char *const Names[] = {"manual", "unsafe", "safe"};
  return Names[unsigned(Safety)];
}

const char *likelihoodName(const Finding &F) {
  return F.Level == Severity::Error ? "certain"
                                    : likelihoodName(F.likelihood());
}

std::string reasonAgainst(const Finding &F) {
  if (F.likelihood() == Likelihood::Likely)
    return "";
  for (const Evidence &Each : F.Grounds)
    if (Each.Says == F.likelihood())
      return Each.Text;
  return "nothing prevents it, and nothing shows that anyone gets there";
}

std::vector<Note> notesOf(const Finding &F) {
  std::vector<Note> Notes = F.Notes;
  if (F.Level == Severity::Error)
    return Notes;
  const std::string Is = std::string("this is ") +
                         (F.isPossible() ? "only " : "") + likelihoodName(F) +
                         ": ";
  for (const Evidence &Each : F.Grounds)
    if (Each.Says == F.likelihood())
      Notes.push_back(
          {Each.Where.isValid() ? Each.Where : F.Where, Is + Each.Text});
  if (F.Grounds.empty())
    Notes.push_back({F.Where, Is + reasonAgainst(F)});
  return Notes;
}

std::string toString(const Remedy &R) {
  switch (R.What) {
  case Remedy::Check:
    return "test its sizes just before it";
  case Remedy::Assumption:
    return "state its range, as in --assume '" + R.Subject + ">=1' --assume '" +
           R.Subject + "<=1024'";
  case Remedy::Header:
    if (!R.Subject.empty())
      return "pass -I for the missing '" + R.Subject + "'";
    [[fallthrough]];
  case Remedy::Macro:
    return "pass the build's flags with -p or after --";
  case Remedy::Model:
    return R.Subject.empty() ? "describe that code in a model"
                             : "describe that code in a model, or pass -I if "
                               "the missing '" +
                                   R.Subject + "' defines it";
  case Remedy::Guard:
    return "if it is one, add '" + R.Subject + "' to the setting check-macros";
  case Remedy::Instantiation:
    return "check a file that instantiates it";
  case Remedy::Caller:
    return "check it with the files that call it, and their headers";
  case Remedy::BuildLog:
    return "pass the compiler's figures with --resource-usage";
  }
  llvm_unreachable("unknown remedy");
}

void append(UnitResult &Into, UnitResult From) {
  move(From.Findings, std::back_inserter(Into.Findings));
  move(From.Launches, std::back_inserter(Into.Launches));
  move(From.UsedAssumptions, std::back_inserter(Into.UsedAssumptions));
  move(From.Entries, std::back_inserter(Into.Entries));
  move(From.Sightings, std::back_inserter(Into.Sightings));
  Into.Work.PathsJudged += From.Work.PathsJudged;
  Into.Work.PathsInVain += From.Work.PathsInVain;
  for (const auto &[Name, Times] : From.Work.BudgetsReached)
    Into.Work.BudgetsReached[Name] += Times;
}

int64_t largestInput(const Finding &F) {
  return F.Example ? F.Example->LargestNeeded : 0;
}

bool failsForMore(const Finding &F, int64_t Threshold) {
  if (!F.Threshold || !Threshold)
    return F.Threshold != Threshold;
  // The other factors of a kernel's offset have values that were only picked,
  // and a harmless edit may bring up others.
  if (F.Example && !F.Example->Refused && F.Supports &&
      !F.Supports->Given.empty())
    return false;
  return hasTrait(F.Rule, Rule::TooSmall) ? F.Threshold > Threshold
                                          : F.Threshold < Threshold;
}

static void addEntryPoints(Finding &Into, const Finding &From) {
  constexpr size_t MaxEntryPoints = 8;
  if (Into.likelihood() != From.likelihood())
    return;
  for (const EntryPoint &New : From.EntryPoints) {
    if (Into.EntryPoints.size() >= MaxEntryPoints ||
        any_of(Into.EntryPoints,
               [&](const EntryPoint &Old) { return Old.Where == New.Where; }))
      continue;
    Into.EntryPoints.push_back(New);
    copy_if(From.Notes, std::back_inserter(Into.Notes),
            [&](const Note &N) { return N.Where == New.Where; });
  }
}

static void addNoteOnce(Finding &F, const Location &Where, StringRef Message) {
  if (none_of(F.Notes, [&](const Note &N) {
        return N.Where == Where && N.Message == Message;
      }))
    F.Notes.push_back({Where, Message.str()});
}

using CauseKey = std::tuple<Location, std::string, std::string, Likelihood>;

static CauseKey causeOf(const Finding &F) {
  return {F.Cause, F.Function, F.Message, F.likelihood()};
}

void markFollowers(MutableArrayRef<Finding> Findings) {
  std::map<CauseKey, Location> First;
  for (Finding &F : Findings)
    F.FollowsAlike =
        F.Cause.isValid() &&
        First.try_emplace(causeOf(F), F.Where).first->second != F.Where;
}

void mergeAlike(std::vector<Finding> &Findings) {
  std::map<CauseKey, Finding *> Leaders;
  std::vector<bool> IsMerged(Findings.size());
  for (bool Followers : {false, true})
    for (auto [I, F] : enumerate(Findings)) {
      if (!F.Cause.isValid() || F.FollowsAlike != Followers)
        continue;
      auto [Leader, IsFirst] = Leaders.try_emplace(causeOf(F), &F);
      if (IsFirst)
        continue;
      IsMerged[I] = true;
      addEntryPoints(*Leader->second, F);
      addNoteOnce(*Leader->second, F.Where, "this launch has the same cause");
    }
  std::vector<Finding> Kept;
  for (auto [I, F] : enumerate(Findings))
    if (!IsMerged[I])
      Kept.push_back(std::move(F));
  Findings = std::move(Kept);
}

/// Errors, then the warnings that the smallest inputs trigger. A zero dimension
/// comes from the smallest inputs of all, yet it is the least likely to be met.
static auto urgency(const Finding &F) {
  static const Location Nowhere;
  bool IsWarning = F.Level == Severity::Warning;
  bool FromSmallInput = hasTrait(F.Rule, Rule::TooSmall);
  return std::make_tuple(
      IsWarning, -int(F.likelihood()), IsWarning && FromSmallInput,
      IsWarning ? largestInput(F) : 0, std::cref(F.Where), std::cref(F.Rule),
      std::cref(F.Message), std::cref(F.Site), F.Notes.size(),
      std::cref(F.EntryPoints.empty() ? Nowhere : F.EntryPoints.front().Where));
}

static std::vector<Location> placesOfCalls(const Finding &F) {
  std::vector<Location> Places;
  Places.reserve(F.Calls.size());
  for (const BlamedCall &C : F.Calls)
    Places.push_back(C.Where);
  return Places;
}

static bool isMoreUrgent(const Finding &A, const Finding &B) {
  if (A.IsSecondary != B.IsSecondary)
    return B.IsSecondary;
  auto OfA = urgency(A), OfB = urgency(B);
  return OfA == OfB ? placesOfCalls(A) < placesOfCalls(B) : OfA < OfB;
}

void dropSecondary(std::vector<Finding> &Findings) {
  auto SeverityOf = [](const Finding &F) {
    return std::pair(F.Level, F.likelihood());
  };
  sort(Findings, isMoreUrgent);
  std::map<std::pair<std::string, unsigned>, std::vector<size_t>> ByLine;
  std::vector<Finding> Kept;
  for (Finding &F : Findings) {
    std::vector<size_t> &OnLine = ByLine[{F.Where.File, F.Where.Line}];
    auto Cover = find_if(
        OnLine, [&](size_t I) { return SeverityOf(Kept[I]) >= SeverityOf(F); });
    if (!F.IsSecondary || Cover == OnLine.end()) {
      F.IsSecondary = false;
      OnLine.push_back(Kept.size());
      Kept.push_back(std::move(F));
    } else if (F.Site.isValid() && none_of(OnLine, [&](size_t I) {
                 return Kept[I].Site == F.Site;
               })) {
      addNoteOnce(Kept[*Cover], F.Site, "this launch can fail from there too");
    }
  }
  sort(Kept, isMoreUrgent);
  Findings = std::move(Kept);
}

template <typename T> static void sortUnique(std::vector<T> &List) {
  sort(List);
  List.erase(unique(List), List.end());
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
    if (Merged.back().Tentative == L.Tentative)
      append_range(Merged.back().OpenAxes, L.OpenAxes);
    append_range(Merged.back().Kernels, L.Kernels);
    append_range(Merged.back().GridsThatMayRun, L.GridsThatMayRun);
    if (Merged.back().State == Status::Ok &&
        Merged.back().Tentative == L.Tentative)
      append_range(Merged.back().RestsOn, L.RestsOn);
  }
  for (LaunchResult &L : Merged) {
    sortUnique(L.RestsOn);
    sortUnique(L.Files);
    sortUnique(L.Kernels);
    sortUnique(L.OpenAxes);
    sortUnique(L.GridsThatMayRun);
  }
  Launches = std::move(Merged);
}

/// The launches that a finding of \p Findings is about.
template <typename Range>
static std::set<Location> launchesOf(const Range &Findings) {
  std::set<Location> Launches;
  for (const Finding &F : Findings) {
    Launches.insert(F.Site);
    Launches.insert(F.Stops.begin(), F.Stops.end());
  }
  return Launches;
}

/// A tentative finding gives way to what is firmly known of its launch, unless
/// that launch can fail and has no other finding.
static void dropTentative(UnitResult &Result) {
  const std::set<Location> Explained = launchesOf(make_filter_range(
      Result.Findings, [](const Finding &F) { return !F.Tentative; }));
  std::set<Location> Settled;
  for (const LaunchResult &L : Result.Launches)
    if (!L.Tentative && L.State > Status::Unreachable &&
        (L.State < Status::CanFail || Explained.count(L.Where)))
      Settled.insert(L.Where);
  erase_if(Result.Findings, [&](const Finding &F) {
    return F.Tentative && Settled.count(F.Site);
  });
}

/// An edit is not safe if it also changes a path that may run as it is.
static void limitSafety(UnitResult &Result) {
  for (Finding &F : Result.Findings)
    for (Fix &Each : F.Fixes)
      if (Each.Safety == FixSafety::Safe &&
          any_of(Result.Launches, [&](const LaunchResult &L) {
            return is_contained(L.GridsThatMayRun,
                                Each.Edits.front().Range.Begin);
          }))
        Each.Safety = FixSafety::Unsafe;
}

/// Of the sorted \p Findings, the first of each line, rule and axis stays
/// primary. The others become secondary, or go if they repeat a fault.
static void mergeFindings(std::vector<Finding> &Findings) {
  // The column is that of the offending argument, which can differ between
  // two paths to one fault. A wrapper's caller can reach several launches.
  struct Reported {
    std::map<std::string, size_t> Axes; ///< Each with its index in Kept.
    bool IsError = false;
    /// By launch, axis and severity, and for an error by its calls and what
    /// they bring about. Each with its index in Kept.
    std::map<std::tuple<Location, std::string, Severity, std::vector<Location>,
                        std::string>,
             size_t>
        Faults;
  };
  std::map<std::tuple<std::string, unsigned, std::string, unsigned>, Reported>
      Seen;
  std::vector<Finding> Kept;
  for (Finding &F : Findings) {
    bool AtSite = F.Site.File == F.Where.File && F.Site.Line == F.Where.Line;
    Reported &Earlier =
        Seen[{F.Where.File, F.Where.Line, F.Rule, AtSite ? F.Site.Column : 0}];
    F.IsFurtherAxis = !Earlier.Axes.empty() && !Earlier.Axes.count(F.Axis);
    auto [First, IsFirst] = Earlier.Axes.try_emplace(F.Axis, Kept.size());
    if (!IsFirst && !Earlier.IsError)
      addEntryPoints(Kept[First->second], F);
    F.IsSecondary |= Earlier.IsError || !IsFirst;
    Earlier.IsError |= F.Level == Severity::Error;

    auto [Same, IsNew] =
        Earlier.Faults.try_emplace({F.Site, F.Axis, F.Level, placesOfCalls(F),
                                    F.Calls.empty() ? "" : F.Message},
                                   Kept.size());
    if (IsNew) {
      Kept.push_back(std::move(F));
      continue;
    }
    for (const Location &Launch : F.Stops)
      if (Finding &Into = Kept[Same->second]; !Into.isAbout(Launch))
        Into.Stops.push_back(Launch);
  }
  Findings = std::move(Kept);
}

bool explainsEveryFailure(const UnitResult &Result) {
  const std::set<Location> Explained = launchesOf(Result.Findings);
  return all_of(Result.Launches, [&](const LaunchResult &L) {
    return L.State < Status::CanFail || Explained.count(L.Where);
  });
}

void finalize(UnitResult &Result) {
  mergeLaunches(Result.Launches);
  dropTentative(Result);
  limitSafety(Result);
  sort(Result.Findings, isMoreUrgent);
  mergeFindings(Result.Findings);
  sort(Result.Findings, isMoreUrgent);
  sortUnique(Result.UsedAssumptions);
  mergeLimits(Result.Entries);
}

} // namespace launchlint
