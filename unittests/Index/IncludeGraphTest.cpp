//===- IncludeGraphTest.cpp - Tests of which file includes which ----------===//

#include "Sandbox.h"
#include "launchlint/Driver/ScratchDirectory.h"

using namespace launchlint;

namespace {

using Includes = Sandbox;

TEST_F(Includes, FollowsEveryBranchAndEndsOnACycle) {
  write("src/a.cu",
        "#if 0\n#include \"../x.h\"\n#endif\n#include <missing.h>\n");
  write("x.h", "#include \"y.h\"\n");
  write("y.h", "#include \"x.h\"\n");
  EXPECT_EQ(list(Repo.Includes.unitOf(file("src/a.cu"))), "src/a.cu x.h y.h");
  EXPECT_EQ(list(Repo.Includes.possibleIncludersOf(&file("y.h"))),
            "y.h x.h src/a.cu");
}

TEST_F(Includes, FlagsMayLeadToANamesake) {
  write("a.cu", "#include \"cpu/ops.h\"\n#include \"copied/util.h\"\n");
  for (const char *Name :
       {"cpu/ops.h", "old/cpu/ops.h", "gpu/ops.h", "src/util.h"})
    write(Name, "");
  const FileSet &Unit = Repo.Includes.unitOf(file("a.cu"));
  auto MayInclude = [&](const char *Name, bool OrLack) {
    return Repo.Includes.mayInclude(Unit, file(Name), OrLack);
  };
  EXPECT_TRUE(MayInclude("old/cpu/ops.h", false));
  EXPECT_FALSE(MayInclude("gpu/ops.h", true));
  EXPECT_FALSE(MayInclude("src/util.h", false));
  EXPECT_TRUE(MayInclude("src/util.h", true));
}

TEST_F(Includes, SearchPathsWidenTheReachAndNotTheUnit) {
  ScratchDirectory Library;
  const std::string Header = joinPath(realPath(Library.path()), "lib.h");
  ASSERT_FALSE(llvm::errorToBool(replaceFile(Header, "")));
  write("a.cu", "#include <lib.h>\n");
  EXPECT_EQ(list(Repo.Includes.reachOf(file("a.cu"))), "a.cu");
  Repo.Includes.addSearchPaths({"-I", Library.path()});
  EXPECT_EQ(list(Repo.Includes.reachOf(file("a.cu"))), "a.cu " + Header);
  EXPECT_EQ(list(Repo.Includes.unitOf(file("a.cu"))), "a.cu");
}

TEST_F(Includes, AnUnreadableFileMayLaunch) {
  EXPECT_TRUE(file("gone.cu").Text.MayLaunch);
  EXPECT_NE(file("gone.cu").Text.Problem, "");
}

TEST(FileMemo, ReadsAFileAgainAfterAnEditOfTheSameSize) {
  ScratchDirectory Scratch;
  const DiskCache Cache(Scratch.path());
  const std::string Path = joinPath(Scratch.path(), "a.h");
  unsigned Reads = 0;
  auto Copy = [&](llvm::StringRef Text) {
    ++Reads;
    return Text.str();
  };
  for (const char *Text : {"one", "two"}) {
    ASSERT_FALSE(llvm::errorToBool(replaceFile(Path, Text)));
    FileMemo<std::string> Memo(&Cache, "texts", Scratch.path());
    EXPECT_EQ(*Memo.get(Path, Copy), Text);
    EXPECT_EQ(*Memo.get(Path, Copy), Text);
    EXPECT_EQ(Memo.get(Path + ".gone", Copy), nullptr);
  }
  EXPECT_EQ(Reads, 2U);
}

} // namespace
