//===- ConventionsTest.cpp - Tests of what names are taken to mean --------===//

#include "launchlint/Policy/Conventions.h"
#include "launchlint/Policy/Roles.h"
#include "gtest/gtest.h"

using namespace launchlint;

namespace {

TEST(Conventions, WordsAreMatchedWholeAndTextAnywhere) {
  EXPECT_TRUE(mayResize("pushBack"));
  EXPECT_FALSE(mayResize("population"));
  EXPECT_TRUE(mayResize("doRESIZEnow"));
  EXPECT_TRUE(mayResize("Reshape"));
  EXPECT_FALSE(mayResize("reshape"));
  EXPECT_TRUE(namesSample("src/Benchmarks/blur.cpp"));
  EXPECT_FALSE(namesSample("src/latest/resampler.cpp"));
}

TEST(Conventions, APrefixIsFollowedByACapital) {
  EXPECT_TRUE(isToolkitFunction("cuLaunchKernel"));
  EXPECT_FALSE(isToolkitFunction("cumsum"));
  EXPECT_FALSE(isToolkitFunction("cuda"));
  EXPECT_TRUE(namesConstant("kBlock"));
  EXPECT_FALSE(namesConstant("k"));
}

TEST(Conventions, AnyNameCanBeTested) {
  for (const char *Name : {"", "_", "7"}) {
    EXPECT_FALSE(namesLauncher(Name)) << Name;
    EXPECT_FALSE(namesSizeGetter(Name)) << Name;
    EXPECT_EQ(inputRoleOf(Name), nullptr) << Name;
  }
}

TEST(Conventions, RoundingHelpersAreKnownInAnySpelling) {
  for (const char *Name : {"ceildiv", "DIVUP", "iDivUp", "cdiv", "div_ceil",
                           "DivideAndRoundUp", "CUB_QUOTIENT_CEILING"})
    EXPECT_TRUE(dividesUp(Name) && !roundsUp(Name)) << Name;
  for (const char *Name : {"round_up", "ALIGN_UP", "nextMultipleOf"})
    EXPECT_TRUE(roundsUp(Name) && !dividesUp(Name)) << Name;
  for (const char *Name : {"divide", "div_floor", "round_down", "roundUpPow2",
                           "update_div", "setup_pad"})
    EXPECT_FALSE(roundsUp(Name) || dividesUp(Name)) << Name;
}

TEST(Conventions, ALauncherIsNotItsCheckOrItsConfiguration) {
  for (const char *Name : {"launch", "GpuLaunchKernel", "launch_with_stream"})
    EXPECT_TRUE(namesLauncher(Name)) << Name;
  for (const char *Name : {"CheckLaunchParam", "GetGpuLaunchConfig",
                           "cudaLaunchKernel", "__launch_bounds__"})
    EXPECT_FALSE(namesLauncher(Name)) << Name;
}

TEST(Conventions, SettingsAddGettersAndChecks) {
  const std::vector<std::string> Getters = {"volume*"}, Checks = {"MUST"};
  const Conventions Known(Getters, Checks);
  for (const char *Name : {"size", "GetNumStates", "get_volume2"})
    EXPECT_TRUE(Known.isSizeGetter(Name)) << Name;
  for (const char *Name : {"numThreads", "getsize", "dim"})
    EXPECT_FALSE(Known.isSizeGetter(Name)) << Name;
  EXPECT_TRUE(Known.isSizeField("dim"));
  EXPECT_TRUE(Known.isCheck("MUST"));
  EXPECT_TRUE(Known.isCheck("TORCH_CHECK"));
  EXPECT_FALSE(Known.isCheck("CHECKPOINT"));
}

TEST(Conventions, AnInputHasTheRoleThatItsNameEndsIn) {
  auto Counts = [](const char *Name) {
    const InputRole *Role = inputRoleOf(Name);
    return llvm::StringRef(Role ? Role->Counts : "");
  };
  EXPECT_EQ(Counts("p->num_heads"), "attention heads");
  EXPECT_EQ(Counts("tilesY"), "tiles");
  EXPECT_EQ(Counts("kH"), "the side of a window");
  EXPECT_EQ(Counts("batch_heads"), "");
  EXPECT_EQ(Counts("overheads"), "");
}

} // namespace
