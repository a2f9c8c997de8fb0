//===- CheckpointTest.cpp - Parses that wait after the includes -----------===//

#include "launchlint/Frontend/Checkpoint.h"
#include "Parsed.h"
#include "gmock/gmock.h"
#include <filesystem>

using namespace launchlint;
using namespace launchlint::test;
using namespace testing;
using namespace std::string_literals;

namespace {

constexpr const char *Include = "#include \"k.cuh\"\n";
constexpr const char *Kernel = "__global__ void k();\n";

class Checkpoints : public Test {
protected:
  Checkpoints() { Dir.write("k.cuh", Kernel); }

  ParseOptions file(llvm::StringRef Name, llvm::StringRef Text) const {
    ParseOptions Options = optionsFor(Dir.write(Name, Text));
    Options.Root = Dir.path();
    return Options;
  }

  /// Returns whether there was a checkpoint to call \p Hold with.
  static bool hold(const ParseOptions &Options,
                   llvm::function_ref<void(Checkpoint &)> Hold) {
    bool Held = false;
    parseToCheckpoint(Options, [&](Checkpoint &Paused) {
      Held = true;
      Hold(Paused);
    });
    return Held;
  }

  /// Parses \p Text from the checkpoint of a sibling, and compares that with a
  /// plain parse.
  Parsed resume(const std::string &Text) const {
    ParseOptions Second = file("b.cu", Text);
    Parsed Resumed, Plain = parseFile(Second);
    EXPECT_TRUE(hold(
        file("a.cu", headOf(Text).str() + "int a;\n"), [&](Checkpoint &Paused) {
          ASSERT_TRUE(Paused.serves(Second));
          Resumed = observe([&](UnitUser Use) { return Paused.finish(Use); });
        }));
    auto Places = [](const Parsed &P) {
      std::vector<std::tuple<Location, unsigned, std::optional<int64_t>>> All;
      All.reserve(P.Launches.size());
      for (const SeenLaunch &L : P.Launches)
        All.emplace_back(L.Where, L.Where.Offset, L.SharedBytes);
      return All;
    };
    EXPECT_EQ(Resumed.Failure, Plain.Failure);
    EXPECT_EQ(Resumed.blocks(), Plain.blocks());
    EXPECT_EQ(Places(Resumed), Places(Plain));
    EXPECT_EQ(Resumed.Dropped, Plain.Dropped);
    EXPECT_EQ(Resumed.Unknown, Plain.Unknown);
    EXPECT_EQ(Resumed.Summary.Read, Plain.Summary.Read);
    EXPECT_EQ(Resumed.Summary.CompilerErrors, Plain.Summary.CompilerErrors);
    return Resumed;
  }

  /// Whether a checkpoint still serves its own file after \p Change.
  bool survives(llvm::function_ref<void(ParseOptions &)> Change) const {
    ParseOptions Options =
        file("a.cu", Include + "#include \"gone.h\"\nint a;\n"s);
    bool Serves = false;
    EXPECT_TRUE(hold(Options, [&](Checkpoint &Paused) {
      ParseOptions Changed = Options;
      Change(Changed);
      Serves = Paused.serves(Changed);
    }));
    return Serves;
  }

  Scratch Dir;
};

TEST(Preamble, EndsBeforeTheCodeAndTheMacrosBelowTheIncludes) {
  EXPECT_EQ(headOf("// c\n#include <a>\n\n  int x;"), "// c\n#include <a>\n\n");
  EXPECT_EQ(headOf("#define A\n#include <a>\n#define B 1\nint x;"),
            "#define A\n#include <a>\n");
  EXPECT_EQ(headOf("#include <a>\n#if A\n#define B\n#endif\nint x;"),
            "#include <a>\n#if A\n#define B\n#endif\n");
  EXPECT_EQ(headOf("#define A\nint x;\n#include <a>\n"), "");
  EXPECT_EQ(headOf(""), "");
}

TEST_F(Checkpoints, FinishAnotherFileAsAPlainParseWould) {
  std::string Body = "#define N 7\nvoid f() { k<<<1, N + __LINE__>>>(); }";
  EXPECT_THAT(resume(Include + Body).blocks(), ElementsAre(10));
  EXPECT_THAT(
      resume("\xEF\xBB\xBF#include \"k.cuh\"\r\n// \xE9\r\n" + Body + "\r\n")
          .blocks(),
      ElementsAre(11));
  EXPECT_THAT(
      resume(Include + "Tensor t;\nvoid f() { k<<<1, 5>>>(t); }\n"s).Unknown,
      ElementsAre("t"));
}

TEST_F(Checkpoints, AllowIncludesFurtherDown) {
  Dir.write("n.h", "#define N 3\n");
  EXPECT_THAT(resume(Include +
                     "extern \"C\" {\n#include \"n.h\"\n}\n"
                     "#include <vector>\nvoid f() { k<<<1, N>>>(); }\n"s)
                  .blocks(),
              ElementsAre(3));
  EXPECT_THAT(resume("#pragma once\n"s + Include +
                     "void f() { k<<<1, 2>>>(); }\n#include \"b.cu\"\n")
                  .blocks(),
              ElementsAre(2));
}

TEST_F(Checkpoints, StartOverIfTheRestChangesWhatTheHeadMeant) {
  Dir.write("k.cuh",
            "__device__ void help();\n__global__ void k() { help(); }\n");
  Parsed P = resume(
      Include + "__device__ void help() { __shared__ int s[8]; s[0] = 1; }\n"
                "void f() { k<<<1, 2>>>(); }\n"s);
  ASSERT_EQ(P.Launches.size(), 1U);
  EXPECT_EQ(P.Launches[0].SharedBytes, 32);

  Dir.write(
      "k.cuh",
      Kernel +
          "template <class T> void run(T t) { k<<<1, threadsOf(t)>>>(); }\n"s);
  EXPECT_THAT(resume(Include +
                     "struct S {};\nconstexpr int threadsOf(S) { return 9; }\n"
                     "void f() { run(S()); }\n"s)
                  .blocks(),
              ElementsAre(9));
}

TEST_F(Checkpoints, AreOnlyBetweenDeclarations) {
  auto Exists = [&](llvm::StringRef Text) {
    return hold(file("a.cu", Text), [](Checkpoint &) {});
  };
  Dir.write("open.h", "namespace n {\n");
  Dir.write("stray.h", "int x;;");
  EXPECT_FALSE(Exists("#include \"open.h\"\n}\n"));
  EXPECT_FALSE(Exists(Include + "#if 0\nint x;\n#endif\n"s));
  EXPECT_TRUE(Exists(Include + "#if 1\nint x;\n#endif\n"s));
  EXPECT_TRUE(Exists("#include \"stray.h\"\nint y;\n"));
}

TEST_F(Checkpoints, ServeAnEditBelowTheHeadAlone) {
  auto Edit = [](const std::string &Text) {
    return [=](ParseOptions &O) { O.Buffers[O.File] = Text; };
  };
  std::string Preamble = Include + "#include \"gone.h\"\n"s;
  EXPECT_TRUE(survives(Edit(Preamble + "int b;\n")));
  EXPECT_FALSE(survives(Edit("#define A\n" + Preamble)));
  EXPECT_FALSE(survives(Edit(Preamble + std::string(100000, '\n'))));
  EXPECT_FALSE(
      survives([&](ParseOptions &O) { O.Buffers[Dir.path("k.cuh")] = ""; }));
  EXPECT_FALSE(survives(
      [&](ParseOptions &O) { O.File = Dir.write("sub/a.cu", Preamble); }));
}

TEST_F(Checkpoints, EndWithAChangeOnDisk) {
  EXPECT_FALSE(survives([&](ParseOptions &) {
    auto Time = std::filesystem::last_write_time(Dir.path("k.cuh"));
    Dir.write("k.cuh", "__global__ void j();\n");
    std::filesystem::last_write_time(Dir.path("k.cuh"), Time);
  }));
  EXPECT_FALSE(survives([&](ParseOptions &) { Dir.write("far/gone.h", ""); }));
  EXPECT_FALSE(survives([&](ParseOptions &) { Dir.write("gone.h", ""); }));
}

} // namespace
