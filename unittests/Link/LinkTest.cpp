//===- LinkTest.cpp - What linking asks, and makes of the answers ---------===//

#include "launchlint/Driver/Pipeline.h"
#include "launchlint/Facts/OtherFiles.h"
#include "gmock/gmock.h"

using namespace launchlint;
using namespace llvm;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

namespace {

Job jobFor(StringRef Name, const std::string &Text, Job::Kind Purpose) {
  Job J;
  J.Parse.Directory = "/";
  J.Parse.File = ("/" + Name).str();
  J.Parse.Buffers[J.Parse.File] = Text;
  J.Parse.CacheDirectory = LAUNCHLINT_TEST_CACHE;
  J.Check.Profiles = {&anyProfile()};
  J.Check.Rules = {"block-size", "grid-size", "zero-dimension"};
  J.Purpose = Purpose;
  return J;
}

/// A program of one other file, which notes what it is asked.
class OneFile : public OtherFiles {
public:
  explicit OneFile(const std::string &Text)
      : Unit(*fromBytes<UnitSummary>(
            cantFail(runJob(jobFor("other.cpp", Text, Job::Summarize)))
                .Bytes)) {}

  std::vector<Answer> ask(ArrayRef<Question> Questions) override {
    std::vector<Answer> Answers;
    for (const Question &Q : Questions)
      Answers.push_back(answer(Q));
    return Answers;
  }

  std::vector<std::string> Asked; ///< As "callers of f".
  bool IsComplete = true;

private:
  Answer answer(const Question &Q) {
    if (Q.What == Question::ClusterSetters)
      return {};
    const char *Words[] = {"definition of ", "callers of ", "writers of "};
    Asked.push_back(Words[Q.What] + Q.About.Name);
    Answer A;
    A.IsComplete = IsComplete;
    auto IsIt = [&](const Signature &Name) { return Name.matches(Q.About); };
    for (const PackedSummary &S : Unit.Summaries)
      if (Q.What == Question::Callers ? any_of(S.Uses, IsIt) : IsIt(S.Of))
        A.Summaries.push_back({"/other.cpp", S.Bytes});
    A.IsNamed = !A.Summaries.empty();
    return A;
  }

  UnitSummary Unit;
};

/// Checks \p Code, which has one launch of `k`.
UnitResult check(const std::string &Code, OtherFiles &Program) {
  const Job J = jobFor("launch.cu", "static __global__ void k() {}\n" + Code,
                       Job::CheckInProgram);
  auto Parse = [&](UnitUser Use) { return parse(J.Parse, Use); };
  return cantFail(runJob(J, Parse, &Program)).Unit;
}

Status statusOf(const std::string &Code, OtherFiles &Program) {
  return check(Code, Program).Launches.at(0).State;
}

TEST(Link, PutsArgumentsIntoAHelpersResult) {
  OneFile Other("int twice(int n) { return 2 * n; }");
  const LaunchResult Launch =
      check("int twice(int); void f() { k<<<1, twice(600)>>>(); }", Other)
          .Launches.at(0);
  EXPECT_EQ(Launch.State, Status::Fails);
  EXPECT_EQ(Launch.Block, "(1200, 1, 1)");
  EXPECT_THAT(Launch.Files, ElementsAre("/other.cpp"));
}

TEST(Link, KeepsTwoCallsOfOneHelperApart) {
  OneFile Other("int same(int n) { return n; }");
  EXPECT_EQ(
      check("int same(int); void f() { k<<<same(7), same(64)>>>(); }", Other)
          .Launches.at(0)
          .Block,
      "(64, 1, 1)");
  EXPECT_THAT(Other.Asked, ElementsAre("definition of same"));
}

TEST(Link, AsksNothingForALaunchThatNoFileCanChange) {
  OneFile Other("void log(int) {}");
  EXPECT_EQ(statusOf("void log(int); void f(int n) { log(n); k<<<1, 32>>>(); }",
                     Other),
            Status::Ok);
  EXPECT_THAT(Other.Asked, IsEmpty());
}

TEST(Link, ReadsAGuardOnlyIfTheLaunchMayFail) {
  const std::string Guard = "void limit(int n) { if (n > 1024) throw n; }";
  OneFile Unneeded(Guard), Needed(Guard);
  EXPECT_EQ(
      statusOf("void limit(int); void f(int n) { limit(n); k<<<n, 1>>>(); }",
               Unneeded),
      Status::Ok);
  EXPECT_THAT(Unneeded.Asked, Not(Contains("definition of limit")));
  EXPECT_EQ(
      statusOf("void limit(int); void f(int n) { limit(n); k<<<1, n>>>(); }",
               Needed),
      Status::Ok);
  EXPECT_THAT(Needed.Asked, Contains("definition of limit"));
}

TEST(Link, EndsARecursionBetweenHelpers) {
  OneFile Other("int ping(int); int pong(int n) { return ping(n); }"
                "int far(int); int ping(int n) { return far(n) + pong(n); }");
  EXPECT_EQ(statusOf("int ping(int); void f() { k<<<1, ping(1)>>>(); }", Other),
            Status::Undecided);
}

constexpr const char *Rows = "void f(int n) { k<<<dim3(1, n), 32>>>(); }";

TEST(Link, JudgesALaunchAtEachCaller) {
  OneFile Other("void f(int); void g() { f(8); } void h() { f(70000); }");
  const UnitResult Result = check(Rows, Other);
  EXPECT_EQ(Result.Launches.at(0).State, Status::Fails);
  ASSERT_THAT(Result.Findings.at(0).Calls, Not(IsEmpty()));
  EXPECT_EQ(Result.Findings.at(0).Calls.back().Caller, "h");
}

TEST(Link, LetsCallersRuleOutAWarningOnlyIfAllAreKnown) {
  const std::string Main = "void f(int); int main() { f(8); }";
  OneFile All(Main), Some(Main);
  Some.IsComplete = false;
  EXPECT_EQ(statusOf(Rows, All), Status::Ok);
  const UnitResult Result = check(Rows, Some);
  EXPECT_EQ(Result.Launches.at(0).State, Status::CanFail);
  EXPECT_FALSE(Result.Findings.at(0).isUnlikely());
}

TEST(Link, TakesAConstantFromTheFileThatDefinesIt) {
  OneFile Other("extern const int Sizes[] = {32, 2048};");
  EXPECT_EQ(
      statusOf("extern const int Sizes[]; void f() { k<<<1, Sizes[1]>>>(); }",
               Other),
      Status::Fails);
}

TEST(Link, EvaluatesAProgramsOwnFunctionAloneOnlyIfAnotherFileCallsIt) {
  const std::string Code = std::string(Rows) + "int main() { f(8); }";
  OneFile Silent(""), Calling("void f(int); void g() { f(70000); }");
  EXPECT_EQ(statusOf(Code, Silent), Status::Ok);
  EXPECT_EQ(statusOf(Code, Calling), Status::Fails);
}

TEST(Link, ConcludesNothingFromAnEmptyProgram) {
  EmptyProgram Nobody;
  EXPECT_EQ(
      statusOf("int size(int); void f() { k<<<1, size(1)>>>(); }", Nobody),
      Status::Undecided);
  // Its caller in this file need not be the only one.
  EXPECT_EQ(statusOf(std::string(Rows) + "void g() { f(8); }", Nobody),
            Status::CanFail);
  EXPECT_EQ(statusOf("int n = 32; int main() { k<<<1, n>>>(); }", Nobody),
            Status::Undecided);
}

} // namespace
