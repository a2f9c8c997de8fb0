//===- RolesTest.cpp - Tests of what names say ----------------------------===//

#include "launchlint/Policy/Roles.h"
#include "launchlint/Policy/Conventions.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

using namespace launchlint;

namespace {

TEST(Roles, SplitsWords) {
  EXPECT_EQ(llvm::join(wordsOf("numBlocks_2D"), " "), "num blocks d");
  EXPECT_EQ(llvm::join(wordsOf("BLOCK_SIZE"), " "), "block size");
}

TEST(Roles, NamesOfGrids) {
  for (const char *Name : {"blocks", "numBlocks", "nblocks", "gridSize",
                           "dimGrid", "block_count", "blocksPerGrid"})
    EXPECT_EQ(roleOf(Name), Role::Grid) << Name;
}

TEST(Roles, NamesOfBlocks) {
  for (const char *Name : {"block", "threads", "blockSize", "BLOCKSIZE",
                           "dimBlock", "per_block", "threadsPerBlock", "TPB"})
    EXPECT_EQ(roleOf(Name), Role::Block) << Name;
}

TEST(Roles, NamesOfNeither) {
  for (const char *Name : {"", "n", "rows_per_block", "itemsPerThread"})
    EXPECT_EQ(roleOf(Name), Role::None) << Name;
}

TEST(Roles, ABlockNeedNotSpeakOfThreads) {
  EXPECT_TRUE(namesThreads("numThreads"));
  EXPECT_FALSE(namesThreads("block"));
  EXPECT_FALSE(namesThreads("threadBlocks"));
}

} // namespace
