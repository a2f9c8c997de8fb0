//===- CallerHabits.cpp - What the callers in sight say of a warning ------===//

#include "CallerHabits.h"
#include "Engine/Rule.h"
#include "launchlint/Facts/LaunchFact.h"
#include "launchlint/Support/Text.h"

using namespace llvm;

namespace launchlint {

void CallerHabits::add(const JudgedPath &P) {
  const LaunchFact &Fact = *P.Fact;
  const EntryPoint *Start = Fact.From.Start.get();
  if (!Start)
    return;
  if (P.Callers.IsUsedElsewhere)
    FilesInUse.insert(Start->Where.File);
  else if (P.Callers.HasNoActiveCall && !P.Callers.HasAnyCaller &&
           Start->Where.File == Fact.At.Launch.File)
    Uncalled.insert(Start->Where);

  if (P.IsThroughSample || Fact.From.Tentative)
    return;
  auto Note = [&](const Waypoint &W) {
    if (W.IsParameter && W.Held.size() == 1 && W.Function != Start->Function) {
      Int &Most = MostPassed[{Fact.At.Site, W.Function, W.Name}];
      Most = std::max(Most, W.Held.front()->Bounds.Hi);
    }
  };
  for_each(Fact.From.Passed, Note);
  for (const Quantity &Q : Fact.sizes())
    for_each(Q.Trail, Note);
}

/// A library's functions have their callers outside. But if the repository
/// calls others of the same file, one that it does not is most often left over.
void CallerHabits::weighUncalled(const EntryPoint &Start, Finding &F) const {
  if (Uncalled.count(Start.Where) && FilesInUse.count(Start.Where.File))
    F.Grounds.push_back({Evidence::Uncalled, Likelihood::Possible,
                         "nothing in the repository calls '" + Start.Function +
                             "', though other functions of its file are used",
                         Start.Where});
}

void CallerHabits::weighPassed(const EntryPoint &Start, Finding &F) const {
  if (!F.Example || hasTrait(F.Rule, Rule::TooSmall))
    return;
  // If one factor stays small, another can be as large as it takes.
  if (F.Example->Needed.size() > 1 && !F.has(Evidence::SmallSize))
    return;
  for (const auto &[Name, Needed] : F.Example->Needed)
    if (auto It = MostPassed.find({F.Site, Start.Function, Name});
        It != MostPassed.end() && It->second < Needed)
      return F.Grounds.push_back({Evidence::Callers, Likelihood::Possible,
                                  "the callers in sight pass at most " +
                                      withCommas(It->second) + " as '" + Name +
                                      "'",
                                  Start.Where});
}

void CallerHabits::weigh(Finding &F) const {
  if (F.EntryPoints.empty() || F.has(Evidence::Assumed))
    return;
  weighUncalled(F.EntryPoints.front(), F);
  weighPassed(F.EntryPoints.front(), F);
}

} // namespace launchlint
