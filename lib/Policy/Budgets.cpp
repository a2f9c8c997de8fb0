//===- Budgets.cpp - Bounds on work, and how often each is reached --------===//

#include "launchlint/Policy/Budgets.h"

namespace launchlint {

llvm::ArrayRef<Budget> allBudgets() {
  static constexpr Budget All[] = {
#define BUDGET(Name, Limit, Description) Name,
#include "launchlint/Policy/Budgets.def"
  };
  return All;
}

std::map<std::string, uint64_t> takeBudgetCounts() {
  std::map<std::string, uint64_t> Counts;
  for (const Budget &B : allBudgets())
    if (unsigned Times = B.TimesReached->exchange(0))
      Counts[B.Name] = Times;
  return Counts;
}

} // namespace launchlint
