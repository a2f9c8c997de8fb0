//===- Budget.cpp - Bounds the work of an evaluation ----------------------===//

#include "Budget.h"

using namespace llvm;

namespace launchlint {

static constexpr uint64_t StepsPerUnit = 8'000'000;
static constexpr uint64_t MinStepsPerEntry = 100'000;
static constexpr uint64_t MaxStepsPerEntry = 2'000'000;
static constexpr uint64_t StepsPerLauncher = 1'000;
static constexpr uint64_t MaxAllowance = 1'000'000;

uint64_t Budget::share(size_t Entries, size_t Launchers) {
  return std::clamp(StepsPerUnit / std::max<size_t>(Entries, 1),
                    MinStepsPerEntry, MaxStepsPerEntry) +
         std::min(Launchers * StepsPerLauncher, MaxAllowance);
}

void Budget::spend(uint64_t Count) {
  Steps += Count;
  if (Steps > Limit)
    giveUp("the code that leads to it takes too many steps to evaluate");
}

void Budget::giveUp(const Twine &Why) {
  if (GivenUp.empty())
    GivenUp = Why.str();
}

} // namespace launchlint
