//===- BudgetsTest.cpp - Tests of the budgets -----------------------------===//

#include "launchlint/Policy/Budgets.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace launchlint;
using namespace testing;

namespace {

TEST(Budgets, CountOnlyWhatIsCutShort) {
  takeBudgetCounts();
  EXPECT_FALSE(MaxTurns.isExceededBy(MaxTurns.Limit));
  EXPECT_FALSE(MaxTurns.isExceededBy(-1));
  EXPECT_FALSE(MaxTurns.isUsedUpBy(MaxTurns.Limit - 1));
  EXPECT_EQ(MaxParts.clamp(MaxParts.Limit), MaxParts.Limit);
  EXPECT_THAT(takeBudgetCounts(), IsEmpty());

  EXPECT_TRUE(MaxTurns.isExceededBy(MaxTurns.Limit + 1));
  EXPECT_TRUE(MaxTurns.isUsedUpBy(MaxTurns.Limit));
  EXPECT_EQ(MaxParts.clamp(UINT64_MAX), MaxParts.Limit);
  EXPECT_THAT(takeBudgetCounts(),
              ElementsAre(Pair("MaxParts", 1), Pair("MaxTurns", 2)));
  EXPECT_THAT(takeBudgetCounts(), IsEmpty());
}

TEST(Budgets, KeepTheLatestItems) {
  std::vector<unsigned> Items(MaxEarlierLaunches.Limit + 2);
  llvm::ArrayRef<unsigned> Kept = MaxEarlierLaunches.last<unsigned>(Items);
  EXPECT_EQ(Kept.size(), MaxEarlierLaunches.Limit);
  EXPECT_EQ(&Kept.back(), &Items.back());
}

} // namespace
