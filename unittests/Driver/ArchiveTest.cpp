//===- ArchiveTest.cpp - Tests of results as bytes ------------------------===//

#include "../../lib/Driver/Process/Archive.h"
#include "gtest/gtest.h"

using namespace launchlint;

namespace {

JobResult example() {
  JobResult Result;
  Finding &F = Result.Unit.Findings.emplace_back();
  F.Where = {"/caf\xE9.cu", 3, 4, 50};
  F.Level = Severity::Error;
  F.Example.emplace().Control.emplace().Inputs = {{"rows", INT64_MIN}};
  Result.Parse.Read = {"a.cu", ""};
  return Result;
}

TEST(Archive, KeepsEveryByte) {
  std::optional<JobResult> Copy = fromBytes<JobResult>(toBytes(example()));
  ASSERT_TRUE(Copy);
  const Finding &F = Copy->Unit.Findings.at(0);
  EXPECT_EQ(F.Where.File, "/caf\xE9.cu");
  EXPECT_EQ(F.Example->Control->Inputs.at(0).second, INT64_MIN);
  EXPECT_EQ(toBytes(*Copy), toBytes(example()));
}

TEST(Archive, RejectsTheOutputOfAWorkerThatDied) {
  std::string Bytes = toBytes(example());
  for (size_t Size = 0; Size < Bytes.size(); ++Size)
    EXPECT_FALSE(fromBytes<JobResult>(Bytes.substr(0, Size))) << Size;
  EXPECT_FALSE(fromBytes<JobResult>(Bytes + "x"));
}

TEST(Archive, TellsJobsApartByWhereAFlagEnds) {
  Job A, B;
  A.Parse.Flags = {"-DX", "Y"};
  B.Parse.Flags = {"-DXY", ""};
  EXPECT_NE(serialize(A), serialize(B));
}

} // namespace
