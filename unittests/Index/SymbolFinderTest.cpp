//===- SymbolFinderTest.cpp - Tests of the answers to questions -----------===//

#include "launchlint/Index/SymbolFinder.h"
#include "Sandbox.h"

using namespace launchlint;

namespace {

class Symbols : public Sandbox {
protected:
  /// Writes \p Text, and has the file's summary say that it defines \p
  /// Function, which calls \p Callee unless that is empty.
  UnitSummary &define(const char *Name, const char *Text, const char *Function,
                      llvm::StringRef Callee = "") {
    write(Name, Text);
    UnitSummary &Unit = Summaries[pathOf(Name)];
    PackedSummary &S = Unit.Summaries.emplace_back();
    S.Of = signatureOf(Function);
    S.IsExported = true;
    if (!Callee.empty())
      S.Uses = {signatureOf(Callee)};
    return Unit;
  }

  Answer ask(Question::Kind What, llvm::StringRef About, const char *From,
             unsigned MaxFiles = UINT_MAX) {
    auto SummariesOf = [&](llvm::StringRef File) -> const UnitSummary * {
      Read.insert(File.str());
      auto It = Summaries.find(File);
      return It == Summaries.end() ? nullptr : &It->second;
    };
    auto [Owner, Name] = About.split("::");
    return SymbolFinder(Repo, SummariesOf)
        .answer({What,
                 Owner.size() == About.size() ? signatureOf(About)
                                              : signatureOf(Name, Owner),
                 pathOf(From), MaxFiles});
  }

  static constexpr const char *Launcher = "void run() { k<<<1, 1>>>(); }",
                              *Caller = "void run(); void use() { run(); }",
                              *Helper = "int size() { return 1; }";
  llvm::StringMap<UnitSummary> Summaries;
  std::set<std::string> Read;
};

TEST_F(Symbols, TheNearestDefinitionIsTheOnlyOneRead) {
  write("a/user.cu", "int size();");
  define("a/near.cpp", Helper, "size");
  define("b/far.cpp", Helper, "size");
  EXPECT_EQ(list(ask(Question::Definition, "size", "a/user.cu").Summaries),
            "a/near.cpp");
  EXPECT_EQ(list(Read), "a/near.cpp");
}

TEST_F(Symbols, ATieLeavesTheDefinitionOpen) {
  write("user.cu", "int size();");
  define("cpu.cpp", Helper, "size");
  define("gpu.cpp", Helper, "size");
  EXPECT_EQ(list(ask(Question::Definition, "size", "user.cu").Summaries), "");
}

TEST_F(Symbols, ANearerFileThatFailsHidesAFartherOne) {
  write("a/user.cu", "int size();");
  write("a/broken.cpp", Helper);
  define("b/far.cpp", Helper, "size");
  EXPECT_EQ(list(ask(Question::Definition, "size", "a/user.cu").Summaries), "");
}

TEST_F(Symbols, CallersAreCompleteIfEachUseIsAccountedFor) {
  define("run.cu", Launcher, "run");
  UnitSummary &User = define("use.cpp", Caller, "use", "run");
  Answer Found = ask(Question::Callers, "run", "run.cu");
  EXPECT_EQ(list(Found.Summaries), "use.cpp");
  EXPECT_TRUE(Found.IsComplete);
  EXPECT_EQ(list(Read), "use.cpp");

  User.HiddenCalls = {hashName("run")};
  Found = ask(Question::Callers, "run", "run.cu");
  EXPECT_FALSE(Found.IsComplete);
  EXPECT_TRUE(Found.HasHiddenCall);
}

TEST_F(Symbols, OnlyFilesThatNameAFieldOrDefineItsClassAreRead) {
  write("plan.h",
        "struct Plan { Plan(); int rows; int get() { return rows; } };");
  define("plan.cpp", "#include \"plan.h\"\nPlan::Plan() {}", "Plan");
  define("set.cpp", "#include \"plan.h\"\nvoid set(Plan &p) { p.rows = 1; }",
         "set");
  define("get.cu", "#include \"plan.h\"\nvoid use(Plan &p) { p.get(); }",
         "use");
  EXPECT_TRUE(ask(Question::Writers, "Plan::rows", "get.cu").IsComplete);
  EXPECT_EQ(list(Read), "plan.cpp set.cpp");
}

TEST_F(Symbols, TooManyCallersAreNotReadAndNotRuledOut) {
  define("run.cu", Launcher, "run");
  define("use.cpp", Caller, "use", "run");
  Answer Found = ask(Question::Callers, "run", "run.cu", /*MaxFiles=*/0);
  EXPECT_FALSE(Found.IsComplete);
  EXPECT_TRUE(Found.IsNamed);
  EXPECT_EQ(list(Read), "");
}

} // namespace
