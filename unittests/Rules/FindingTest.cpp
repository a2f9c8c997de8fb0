//===- FindingTest.cpp - Tests of merging results -------------------------===//

#include "launchlint/Rules/Finding.h"
#include "gtest/gtest.h"

using namespace launchlint;

namespace {

Location at(unsigned Line) { return {"/a.cu", Line, 1, Line * 80}; }

LaunchResult launch(Status State, bool Tentative = false) {
  LaunchResult L;
  L.Where = at(1);
  L.State = State;
  L.Tentative = Tentative;
  return L;
}

Finding finding(unsigned Line, const char *Rule, Severity Level, int64_t From) {
  Finding F;
  F.Where = F.Site = at(Line);
  F.Rule = Rule;
  F.Level = Level;
  F.Example.emplace().LargestNeeded = From;
  return F;
}

UnitResult finalized(UnitResult Result) {
  finalize(Result);
  return Result;
}

void expectToWin(const LaunchResult &Winner, const LaunchResult &Loser) {
  for (const UnitResult &Result :
       {finalized({{}, {Winner, Loser}}), finalized({{}, {Loser, Winner}})}) {
    ASSERT_EQ(Result.Launches.size(), 1U);
    EXPECT_STREQ(statusName(Result.Launches[0].State),
                 statusName(Winner.State));
  }
}

TEST(Finalize, KeepsTheWorstStatus) {
  expectToWin(launch(Status::Fails), launch(Status::CanFail));
  expectToWin(launch(Status::Undecided), launch(Status::Ok));
  expectToWin(launch(Status::Ok), launch(Status::Unreachable));
  expectToWin(launch(Status::Ok), launch(Status::Unanalyzed));
}

TEST(Finalize, AUnitWithACallerKnowsBetter) {
  LaunchResult Guess = launch(Status::CanFail, /*Tentative=*/true);
  expectToWin(launch(Status::Ok), Guess);
  expectToWin(Guess, launch(Status::Unreachable));

  Finding F = finding(1, "grid-size", Severity::Warning, 9);
  F.Tentative = true;
  EXPECT_EQ(finalized({{F}, {Guess}}).Findings.size(), 1U);
  EXPECT_TRUE(finalized({{F}, {Guess, launch(Status::Ok)}}).Findings.empty());
}

TEST(Finalize, KeepsTheMostUrgentFindingOfAFault) {
  UnitResult Result = finalized({{finding(1, "grid-size", Severity::Warning, 9),
                                  finding(1, "grid-size", Severity::Error, 99)},
                                 {}});
  dropSecondary(Result.Findings);
  ASSERT_EQ(Result.Findings.size(), 1U);
  EXPECT_EQ(Result.Findings[0].Level, Severity::Error);
}

TEST(Finalize, LeavesNoFailureWithoutAFinding) {
  Finding F = finding(1, "grid-size", Severity::Warning, 9);
  F.Tentative = true;
  EXPECT_TRUE(
      explainsEveryFailure(finalized({{F}, {launch(Status::CanFail)}})));
  EXPECT_FALSE(explainsEveryFailure({{}, {launch(Status::CanFail)}}));
}

TEST(Finalize, SortsFindingsByUrgency) {
  UnitResult Result =
      finalized({{finding(1, "zero-dimension", Severity::Warning, 1),
                  finding(2, "grid-size", Severity::Warning, 65536),
                  finding(3, "block-size", Severity::Warning, 1025),
                  finding(4, "zero-dimension", Severity::Error, 100000)},
                 {}});
  std::vector<unsigned> Lines;
  Lines.reserve(Result.Findings.size());
  for (const Finding &F : Result.Findings)
    Lines.push_back(F.Where.Line);
  EXPECT_EQ(Lines, (std::vector<unsigned>{4, 3, 2, 1}));
}

} // namespace
