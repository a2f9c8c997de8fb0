//===- Verdict.cpp - What is concluded of a launch ------------------------===//

#include "Launch.h"

namespace launchlint {

void Verdict::markUndecided(std::string Why, Remedy How) {
  if (State >= Status::Undecided)
    return;
  State = Status::Undecided;
  Reason = std::move(Why);
  WouldDecide = std::move(How);
}

void Verdict::leaveOpen(const Limit &Each) {
  OpenRules.insert(Each.Rule);
  if (hasTrait(Each.Rule, Rule::PerAxis))
    OpenAxes.insert(Each.Subject);
}

void Verdict::add(Fault F) {
  if (!F.Report.Axis.empty())
    OpenAxes.insert(F.Report.Axis);
  bool IsError = F.Report.Level == Severity::Error;
  if (!F.RestsOnOpaque) {
    State = std::max(State, IsError ? Status::Fails : Status::CanFail);
    Reason.clear();
  }
  IsVacuous = false;
  const Rule *Broken =
      find_if(rules(), [&](const Rule &R) { return R.Name == F.Report.Rule; });
  assert(Broken != rules().end() && "a fault must name a row of Rules.def");
  OpenRules.insert(Broken->Name);
  Faults.push_back(std::move(F));
}

void Verdict::take(Verdict &Other) {
  OpenRules.merge(Other.OpenRules);
  for (Fault &F : std::exchange(Other.Faults, {}))
    add(std::move(F));
}

} // namespace launchlint
