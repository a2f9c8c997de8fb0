//===- IgnoreTest.cpp - Tests of .gitignore patterns ----------------------===//

#include "launchlint/Index/Ignore.h"
#include "gtest/gtest.h"

using namespace launchlint;

namespace {

/// Whether \p Lines, in /r/.gitignore, cover the file /r/<File>.
bool ignores(std::initializer_list<const char *> Lines,
             const std::string &File) {
  IgnoreList List;
  for (const char *Line : Lines)
    List.add(Line, "/r");
  return List.covers("/r/" + File, /*IsDirectory=*/false);
}

TEST(Ignore, ANameMatchesAtAnyDepth) {
  EXPECT_TRUE(ignores({"*.cu"}, "a/b/c.cu"));
  EXPECT_TRUE(ignores({"gen"}, "a/gen/c.cu"));
  EXPECT_FALSE(ignores({"gen"}, "a/general/c.cu"));
}

TEST(Ignore, ASlashAnchors) {
  EXPECT_TRUE(ignores({"/a.cu"}, "a.cu"));
  EXPECT_FALSE(ignores({"/a.cu"}, "b/a.cu"));
  EXPECT_FALSE(ignores({"b/*.cu"}, "a/b/c.cu"));
  EXPECT_FALSE(ignores({"b/*.cu"}, "b/c/d.cu"));
}

TEST(Ignore, ATrailingSlashWantsADirectory) {
  EXPECT_TRUE(ignores({"x.cu/"}, "x.cu/a.cu"));
  EXPECT_FALSE(ignores({"x.cu/"}, "x.cu"));
}

TEST(Ignore, TwoStarsSpanDirectories) {
  EXPECT_TRUE(ignores({"a/**/z.cu"}, "a/z.cu"));
  EXPECT_TRUE(ignores({"a/**/z.cu"}, "a/b/c/z.cu"));
  EXPECT_TRUE(ignores({"**/b/c.cu"}, "b/b/c.cu"));
  EXPECT_TRUE(ignores({"a/**"}, "a/b/c.cu"));
  EXPECT_FALSE(ignores({"a/**"}, "a"));
}

TEST(Ignore, TheLastLineWinsButNotOverADirectory) {
  EXPECT_FALSE(ignores({"*.cu", "!keep.cu"}, "keep.cu"));
  EXPECT_TRUE(ignores({"!keep.cu", "*.cu"}, "keep.cu"));
  EXPECT_TRUE(ignores({"gen/", "!gen/keep.cu"}, "gen/keep.cu"));
  EXPECT_FALSE(ignores({"gen/*", "!gen/keep.cu"}, "gen/keep.cu"));
}

TEST(Ignore, CommentsEscapesAndLineEnds) {
  EXPECT_FALSE(ignores({"#a.cu", "", "/", "!"}, "#a.cu"));
  EXPECT_TRUE(ignores({"\\#a.cu"}, "#a.cu"));
  EXPECT_TRUE(ignores({"a.cu  \r"}, "a.cu"));
  EXPECT_TRUE(ignores({"[ab]?.cu"}, "b1.cu"));
}

TEST(Ignore, HoldsOnlyUnderItsDirectory) {
  IgnoreList List;
  List.add("*", "/r");
  EXPECT_FALSE(List.covers("/root/a.cu", /*IsDirectory=*/false));
  EXPECT_FALSE(List.covers("/r", /*IsDirectory=*/true));
}

} // namespace
