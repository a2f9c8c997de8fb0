//===- StepMeter.cpp - Bounds the work of an evaluation -------------------===//

#include "StepMeter.h"
#include "launchlint/Policy/Budgets.h"

using namespace llvm;

namespace launchlint {

uint64_t StepMeter::share(size_t Entries, size_t Launchers) {
  return std::clamp<uint64_t>(StepsPerUnit / std::max<size_t>(Entries, 1),
                              MinStepsPerEntry, MaxStepsPerEntry.Limit) +
         std::min(Launchers * StepsPerLauncher, MaxLauncherSteps);
}

void StepMeter::spend(uint64_t Count) {
  Steps += Count;
  if (Steps > Limit)
    giveUp(Reason::TooManySteps);
}

void StepMeter::giveUp(Reason Why) {
  if (!GivenUp)
    GivenUp = Why;
}

} // namespace launchlint
