//===- Budgets.h - Bounds on work, with their counters ----------*- C++ -*-===//

#ifndef LAUNCHLINT_POLICY_BUDGETS_H
#define LAUNCHLINT_POLICY_BUDGETS_H

#include "llvm/ADT/ArrayRef.h"
#include <atomic>
#include <map>
#include <string>

namespace launchlint {

/// A row of Budgets.def. Work is counted and never timed, so that a result is
/// the same on every machine.
struct Budget {
  const char *Name;
  unsigned Limit;
  const char *Description;
  std::atomic<unsigned> *TimesReached;

  /// Adds 1 to the count if \p IsReached, and returns that.
  bool countIf(bool IsReached) const {
    if (IsReached)
      TimesReached->fetch_add(1, std::memory_order_relaxed);
    return IsReached;
  }
  /// Whether \p Amount is over the limit, which is counted.
  template <typename T> bool isExceededBy(T Amount) const {
    return countIf(Amount > T(Limit));
  }
  /// Whether \p Used leaves room for no more, which is counted.
  bool isUsedUpBy(uint64_t Used) const { return countIf(Used >= Limit); }
  /// As much of \p Amount as the limit allows.
  uint64_t clamp(uint64_t Amount) const {
    return isExceededBy(Amount) ? Limit : Amount;
  }
  /// As many of the last \p Items as the limit allows.
  template <typename T> llvm::ArrayRef<T> last(llvm::ArrayRef<T> Items) const {
    return Items.take_back(clamp(Items.size()));
  }
};

#define BUDGET(Name, Limit, Description)                                       \
  inline std::atomic<unsigned> Name##Count;                                    \
  inline constexpr Budget Name = {#Name, Limit, Description, &Name##Count};
#define BUDGET_FACTOR(Name, Value, Description) constexpr uint64_t Name = Value;
#include "launchlint/Policy/Budgets.def"

llvm::ArrayRef<Budget> allBudgets();

/// How often this process has reached each budget since the last call, by its
/// name. There is no entry of 0.
std::map<std::string, uint64_t> takeBudgetCounts();

} // namespace launchlint

#endif // LAUNCHLINT_POLICY_BUDGETS_H
