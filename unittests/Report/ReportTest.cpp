//===- ReportTest.cpp - Tests of the formats and of NOLINT ----------------===//

#include "launchlint/Report/Report.h"
#include "launchlint/Report/NoLint.h"
#include "llvm/Support/JSON.h"
#include "gmock/gmock.h"

using namespace launchlint;
using llvm::StringRef;
using testing::HasSubstr;
using testing::Not;

namespace {

/// A report of one finding, at "BAD" in a file that is only in memory.
struct Scene {
  explicit Scene(const std::string &Text, const std::string &File = "/p/a.cu")
      : Text(Text), File(File),
        Files(std::map<std::string, std::string>{{File, Text}}) {
    R.WorkingDirectory = R.Root = "/p";
    Finding &F = R.Findings.emplace_back();
    F.Rule = "grid-size";
    F.Message = "too big";
    F.Where = at("BAD").Begin;
    F.Grounds = {{Evidence::NoInput, Likelihood::Likely, "always"}};
  }

  Span at(StringRef Word) const {
    StringRef Before = StringRef(Text).split(Word).first;
    StringRef Lines = Before;
    Lines.consume_front(ByteOrderMark);
    return {{File, unsigned(Lines.count('\n') + 1),
             unsigned(Lines.size() - Lines.rfind('\n')),
             unsigned(Before.size())},
            unsigned(Word.size())};
  }

  Finding &finding() { return R.Findings.front(); }

  template <typename Fn, typename... Ts>
  std::string print(Fn Print, Ts... More) {
    std::string Output;
    llvm::raw_string_ostream OS(Output);
    Print(R, Files, More..., OS);
    return Output;
  }
  std::string text() {
    return print(printText, /*ListLaunches=*/false,
                 [](const Finding &) { return false; });
  }

  std::string Text, File;
  Sources Files;
  Report R;
};

bool isSuppressed(const std::string &Text) {
  Scene S(Text);
  return NoLintComments(S.Files).apply(S.R.Findings).size() == 1 &&
         S.R.Findings.empty();
}

TEST(NoLint, OnTheLine) {
  EXPECT_TRUE(isSuppressed("BAD // NOLINT"));
  EXPECT_TRUE(isSuppressed("/* NOLINT: why */ BAD\r\n"));
  EXPECT_FALSE(isSuppressed("// NOLINT\nBAD\n// NOLINT"));
  EXPECT_FALSE(isSuppressed("BAD // NOLINTED"));
}

TEST(NoLint, ListsOfChecks) {
  EXPECT_TRUE(isSuppressed("BAD // NOLINT(other, cuda-launch-grid-size )"));
  EXPECT_TRUE(isSuppressed("BAD // NOLINT(cuda-*)"));
  EXPECT_TRUE(isSuppressed("BAD // NOLINT(*,-cuda-launch-grid-size)"));
  EXPECT_TRUE(isSuppressed("BAD // NOLINT (other)"));
  EXPECT_TRUE(isSuppressed("BAD // NOLINT(other\n)"));
  EXPECT_FALSE(isSuppressed("BAD // NOLINT(cuda-launch-block-size)"));
  EXPECT_FALSE(isSuppressed("BAD // NOLINT(grid-size)"));
  EXPECT_FALSE(isSuppressed("BAD // NOLINT()"));
}

TEST(NoLint, OnTheNextLine) {
  EXPECT_TRUE(isSuppressed("// NOLINTNEXTLINE\r\nBAD"));
  EXPECT_FALSE(isSuppressed("// NOLINTNEXTLINE\n\nBAD"));
  EXPECT_FALSE(isSuppressed("BAD // NOLINTNEXTLINE"));
}

TEST(NoLint, InBlocks) {
  EXPECT_TRUE(isSuppressed("NOLINTBEGIN\nBAD\nNOLINTEND"));
  EXPECT_TRUE(isSuppressed("NOLINTBEGIN(cuda*) NOLINTBEGIN(a) NOLINTEND(a)\n"
                           "BAD\nNOLINTEND( cuda* )"));
  EXPECT_FALSE(isSuppressed("NOLINTBEGIN NOLINTEND\nBAD"));
  EXPECT_FALSE(isSuppressed("NOLINTBEGIN\nBAD"));
  EXPECT_FALSE(isSuppressed("NOLINTBEGIN(cuda*)\nBAD\nNOLINTEND"));
}

TEST(NoLint, AtAnAlias) {
  Scene S("launch // NOLINT\nBAD");
  S.finding().Aliases = {S.at("launch").Begin};
  EXPECT_EQ(NoLintComments(S.Files).apply(S.R.Findings).size(), 1U);
}

TEST(Snippet, MarksTheArgumentsAndShowsTheFix) {
  Scene S("\xEF\xBB\xBF  k<<<threads, BAD>>>();\r\n");
  S.finding().Highlights = {S.at("threads"), S.at("BAD")};
  S.finding().Fixes = {
      {"mend", {{S.at("BAD"), "threads"}, {S.at("threads"), "BAD"}}}};
  EXPECT_EQ(S.text(), "a.cu:1:16: warning: too big [grid-size]\n"
                      "    1 |   k<<<threads, BAD>>>();\n"
                      "      |       ~~~~~~~  ^~~\n"
                      "      |       BAD, threads\n"
                      "a.cu:1:16: note: this is likely: always\n"
                      "\n"
                      "no launches found\n");
}

TEST(Snippet, AlignsTheCaretWithWhatIsShown) {
  Scene S("\t\xE4\xB8\xAD\xE9\x1B BAD");
  EXPECT_THAT(S.text(), HasSubstr("|         \xE4\xB8\xAD<E9><U+001B> BAD\n"
                                  "      |                        ^\n"));
}

TEST(Snippet, ClipsLongLinesAndLongHighlights) {
  Scene S(std::string(5000, 'x') + "BAD" + std::string(5000, 'y') + "\nend");
  S.finding().Highlights = {{{S.File, 1, 1, 0}, unsigned(S.Text.size())}};
  S.finding().Fixes = {{"mend", {{S.at("end"), "new"}}}};
  EXPECT_LT(S.text().size(), 1000U);
  EXPECT_THAT(S.text(), HasSubstr("~^~"));
  EXPECT_THAT(S.text(), Not(HasSubstr("new")));
}

TEST(Sources, FindsTheEndOfASpanOverLines) {
  Scene S("a BAD\r\n  end;");
  Location End = S.Files.endOf(S.at("BAD\r\n  end"));
  EXPECT_EQ(End.Line, 2U);
  EXPECT_EQ(End.Column, 6U);
}

TEST(Sources, CountsUTF16Units) {
  Scene S("\xC3\xA9\xF0\x9F\x98\x80\xE9 BAD");
  EXPECT_EQ(S.Files.utf16Column(S.finding().Where), 6U);
}

Scene oddNames() {
  Scene S("BAD", "/p/a\"b%0A::c,d\ne\xE9.cu");
  S.finding().Message = "'{x}' is 100%\n::error::\xE9";
  S.finding().Notes = {{S.finding().Where, "a\rb"}};
  return S;
}

TEST(OddNames, StayOnOneLineOfText) {
  EXPECT_THAT(oddNames().text(),
              HasSubstr("a\"b%0A::c,d<U+000A>e<E9>.cu:1:1: warning: '{x}' is "
                        "100%<U+000A>::error::<E9> [grid-size]\n"));
}

TEST(OddNames, StayInOneWorkflowCommand) {
  EXPECT_EQ(oddNames().print(printGitHub),
            "::warning file=a\"b%250A%3A%3Ac%2Cd%0Ae\uFFFD.cu,line=1,col=1,"
            "title=launchlint grid-size::'{x}' is 100%25%0A::error::\uFFFD%0A"
            "a\"b%250A::c,d%0Ae\uFFFD.cu:1: note: a%0Db%0A"
            "a\"b%250A::c,d%0Ae\uFFFD.cu:1: note: this is likely: always\n"
            "no launches found\n");
}

TEST(OddNames, StayStringsInJSON) {
  llvm::json::Value V =
      cantFail(llvm::json::parse(oddNames().print(printJSON)));
  const auto *F = V.getAsObject()->getArray("findings")->front().getAsObject();
  EXPECT_EQ(F->getString("file"), "a\"b%0A::c,d\ne\uFFFD.cu");
}

TEST(OddNames, AreEscapedInSarif) {
  std::string Sarif = oddNames().print(printSarif);
  EXPECT_EQ(toString(llvm::json::parse(Sarif).takeError()), "");
  EXPECT_THAT(Sarif, HasSubstr("\"a%22b%250A%3A%3Ac%2Cd%0Ae%E9.cu\""));
  EXPECT_THAT(Sarif, HasSubstr("'{{x}}' is 100%\\n"));
}

TEST(JSON, HasEveryFieldOfAWitness) {
  Scene S("BAD");
  Witness &W = S.finding().Example.emplace();
  W.Launch = {{{"n", 7}}, {1, 2, 3}, {4, 5, 6}, 8, Extent{2, 1, 1}, 9, true};
  W.Control.emplace();
  W.Cooperative = true;
  W.SMCount = 132;
  W.KernelName = "k";
  W.MaxThreads = 128;
  W.MaxClusterBlocks = 4;
  W.RequiredBlock = {64, 1, 1};
  W.KernelCluster = {1, 2, 1};
  W.StaticSharedBytes = 16;
  W.Registers = 40;

  llvm::json::Value V = cantFail(llvm::json::parse(S.print(printJSON)));
  const auto *F = V.getAsObject()->getArray("findings")->front().getAsObject();
  EXPECT_EQ(*F->get("witness"), cantFail(llvm::json::parse(R"({
    "inputs": {"n": 7}, "grid": [1, 2, 3], "block": [4, 5, 6], "sharedBytes": 8,
    "cluster": [2, 1, 1], "sharedOptIn": 9, "nonPortableCluster": true,
    "refused": true, "optInRequest": false, "cooperative": true, "smCount": 132,
    "kernel": {"name": "k", "staticSharedBytes": 16, "maxThreads": 128,
               "maxClusterBlocks": 4, "requiredBlock": [64, 1, 1],
               "cluster": [1, 2, 1], "registers": 40},
    "control": {"inputs": {}, "grid": [1, 1, 1], "block": [1, 1, 1],
                "sharedBytes": 0, "nonPortableCluster": false}})")));
}

} // namespace
