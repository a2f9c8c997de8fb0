//===- Configurations.cpp - Which macros to suppose -----------------------===//

#include "Configurations.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

void Configurations::learn(ParsedUnit &Unit) {
  if (Tried.empty() || IsEssential) {
    Macros Bulk = Unit.macrosEnablingMost(), Switches = Unit.cudaSwitches();
    LacksBulk = !Bulk.empty();
    for (const std::string &Macro : concat<std::string>(Bulk, Switches))
      Essential.insert(Macro);
  }
  for (const TextLaunch &Launch : Unit.textLaunches()) {
    if (Launch.Macros.empty())
      continue;
    MacroSet All(Launch.Macros.begin(), Launch.Macros.end());
    if (!IsEssential)
      All.insert(Unit.supposedMacros().begin(), Unit.supposedMacros().end());
    if (auto [It, IsNew] = Wanted.try_emplace(Launch.Where, All);
        IsEssential || Tried.count(It->second))
      It->second = All;
  }
}

static bool isOpen(const LaunchResult &L) {
  // A switch can bring in the callers that rule a warning out.
  return L.State == Status::Unanalyzed || L.State == Status::Undecided ||
         L.State == Status::CanFail;
}

std::optional<Configurations::Macros>
Configurations::next(const UnitResult &Result) {
  if (MaxConfigurations.isUsedUpBy(Tried.size()))
    return std::nullopt;
  IsEssential =
      !Essential.empty() && !Tried.count(Essential) &&
      (LacksBulk || Result.Launches.empty() || any_of(Result.Launches, isOpen));
  std::map<MacroSet, unsigned> Votes;
  if (IsEssential)
    Votes[Essential] = 1;
  for (const LaunchResult &L : Result.Launches)
    if (auto It = Wanted.find(L.Where);
        !IsEssential && L.Inactive && It != Wanted.end()) {
      It->second.insert(Essential.begin(), Essential.end());
      if (!Tried.count(It->second))
        ++Votes[It->second];
    }
  if (Votes.empty())
    return std::nullopt;
  const MacroSet &Best = max_element(Votes, less_second())->first;
  Tried.insert(Best);
  return Macros(Best.begin(), Best.end());
}

void Configurations::merge(UnitResult &Result, UnitResult New) const {
  std::set<Location> Settled, Taken;
  for (const LaunchResult &L : Result.Launches)
    if (IsEssential ? !isOpen(L) : L.State != Status::Unanalyzed)
      Settled.insert(L.Where);
  erase_if(New.Launches,
           [&](const LaunchResult &L) { return Settled.count(L.Where); });
  for (LaunchResult &L : New.Launches) {
    if (L.State == Status::Unreachable) {
      L.State = Status::Undecided;
      L.Reason = "no run gets here with the macros that were supposed";
      L.Tentative = true;
    }
    if (L.State != Status::Unanalyzed)
      Taken.insert(L.Where);
  }
  erase_if(New.Findings,
           [&](const Finding &F) { return Settled.count(F.Site); });
  erase_if(Result.Findings,
           [&](const Finding &F) { return Taken.count(F.Site); });
  erase_if(Result.Launches,
           [&](const LaunchResult &L) { return Taken.count(L.Where); });
  append(Result, std::move(New));
  finalize(Result);
}

} // namespace launchlint
