//===- ProgramLayoutTest.cpp - Tests of which files form a program --------===//

#include "Sandbox.h"

using namespace launchlint;

namespace {

class Programs : public Sandbox {
protected:
  void SetUp() override {
    write("one/main.cpp", "int main() {}");
    write("one/kernel.cu", "#include \"kernel.h\"");
    write("one/kernel.h", "");
    write("two/main.cpp", "int main() {}");
    write("two/borrower.cpp", "#include \"../one/kernel.h\"");
    write("lib/helper.cpp", "");
    write("lib/helper_test.cpp", "int main() {}");
  }
  bool mayLink(const char *User, const char *Definer) {
    return Repo.programs().mayLink(file(User), file(Definer));
  }
};

TEST_F(Programs, EachMainHasItsDirectoryAndTheLibraries) {
  EXPECT_TRUE(mayLink("one/main.cpp", "one/kernel.cu"));
  EXPECT_TRUE(mayLink("one/main.cpp", "lib/helper.cpp"));
  EXPECT_FALSE(mayLink("two/main.cpp", "one/kernel.cu"));
  EXPECT_FALSE(mayLink("two/main.cpp", "one/main.cpp"));
}

TEST_F(Programs, ASharedHeaderOrTargetJoinsTwo) {
  EXPECT_TRUE(mayLink("two/borrower.cpp", "one/kernel.cu"));
  Objects[pathOf("two/main.cpp")] = "/build/two.dir/main.o";
  Objects[pathOf("one/kernel.cu")] = "/build/two.dir/kernel.o";
  EXPECT_TRUE(mayLink("two/main.cpp", "one/kernel.cu"));
}

TEST_F(Programs, OneTargetIsNearerThanOneDirectory) {
  auto NearnessOf = [&](const char *Definer) {
    return Repo.programs().nearness(pathOf("one/main.cpp"), pathOf(Definer));
  };
  EXPECT_GT(NearnessOf("one/kernel.cu"), NearnessOf("lib/helper.cpp"));
  Objects[pathOf("one/main.cpp")] = "/build/one.dir/main.o";
  Objects[pathOf("lib/helper.cpp")] = "/build/one.dir/helper.o";
  EXPECT_LT(NearnessOf("one/kernel.cu"), NearnessOf("lib/helper.cpp"));
}

TEST_F(Programs, ATestIsNoSampleOfItsOwnHelpers) {
  EXPECT_TRUE(ProgramLayout::isSample("/r/tests/a.cpp", "/r/src/b.cu"));
  EXPECT_FALSE(ProgramLayout::isSample("/r/tests/a.cpp", "/r/tests/b.cu"));
}

} // namespace
