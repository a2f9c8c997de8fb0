//===- FileTreeTest.cpp - Tests of what is asked of the disk --------------===//

#include "launchlint/Index/FileTree.h"
#include "launchlint/Driver/ScratchDirectory.h"
#include "launchlint/Support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "gtest/gtest.h"

using namespace launchlint;
namespace fs = llvm::sys::fs;

namespace {

TEST(FileTree, FollowsLinksAndDots) {
  ScratchDirectory Scratch;
  const std::string Top = realPath(Scratch.path());
  ASSERT_FALSE(fs::create_directories(Top + "/a/b"));
  ASSERT_FALSE(llvm::errorToBool(replaceFile(Top + "/a/b/f.h", "")));
  ASSERT_FALSE(fs::create_link("a/b", Top + "/link"));
  ASSERT_FALSE(fs::create_link("f.h", Top + "/a/b/alias.h"));
  ASSERT_FALSE(fs::create_link("loop", Top + "/loop"));

  FileTree Disk;
  for (auto [Given, Real] : {std::pair("/a/b/f.h", "/a/b/f.h"),
                             {"/link/f.h", "/a/b/f.h"},
                             {"/link/alias.h", "/a/b/f.h"},
                             {"/link/../b/f.h", "/a/b/f.h"},
                             {"/a/.//b/f.h", "/a/b/f.h"},
                             {"/link/..", "/a"},
                             {"/link/", "/a/b"},
                             {"/link/missing.h", "/link/missing.h"},
                             {"/loop/f.h", "/loop/f.h"}}) {
    EXPECT_EQ(Disk.realPathOf(Top + Given), Top + Real) << Given;
    EXPECT_EQ(realPath(Top + Given), Top + Real) << Given;
  }
  EXPECT_EQ(Disk.realPathOf("/"), "/");
  EXPECT_EQ(Disk.realPathOf("."), realPath("."));
}

} // namespace
