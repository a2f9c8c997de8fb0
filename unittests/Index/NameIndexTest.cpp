//===- NameIndexTest.cpp - Tests of who defines and uses a name -----------===//

#include "Sandbox.h"

using namespace launchlint;

namespace {

using Names = Sandbox;

TEST_F(Names, DefinersAreSourcesWithTheSameClass) {
  write("blur.cpp", "void Blur::run() {}");
  write("macro.cpp", "#define M(C) template void C::run<int>();");
  write(
      "other.cpp",
      "void Sharpen::run() {}\n#define M(T) template void Sharpen::run<T>();");
  write("static.cpp", "static void run() {}");
  write("excluded/blur.cpp", "void Blur::run() {}");
  EXPECT_EQ(list(Repo.names().definersOf(signatureOf("run", "Blur"))),
            "blur.cpp macro.cpp");
}

TEST_F(Names, CallersAreFoundThroughHeadersAndPasting) {
  write("api.h", "void fill_float();\ninline void clear() { fill_float(); }");
  write("direct.cpp", "#include \"api.h\"\nvoid f() { fill_float(); }");
  write("indirect.cpp", "#include \"api.h\"\nvoid g() { clear(); }");
  write("pasted.cpp",
        "#include \"api.h\"\n#define F(t) fill_##t()\nvoid h() { F(float); }");
  write("unrelated.cpp", "void i() { clear(); }");
  EXPECT_EQ(list(Repo.names().callersOf(signatureOf("fill_float"))),
            "direct.cpp indirect.cpp pasted.cpp");
}

TEST_F(Names, AHeaderIsParsedOnlyIfASourceOrALaunchLeadsToIt) {
  write("a.cpp", "#include \"lib/used.h\"\n#include \"copied/util.h\"");
  write("lib/used.h", "#include \"deep.h\"");
  write("launch.cuh", "#include \"sizes.h\"\nvoid f() { k<<<1, 1>>>(); }");
  write("lib/unused.h", "#include \"below.h\"");
  for (const char *Name : {"lib/deep.h", "lib/below.h", "old/lib/used.h",
                           "other/used.h", "src/util.h", "sizes.h"})
    write(Name, "");
  NameIndex &Index = Repo.names();
  EXPECT_EQ(list(llvm::make_filter_range(
                Index.files(),
                [&](const IndexedFile *F) { return !Index.mayBeParsed(*F); })),
            "lib/below.h lib/unused.h other/used.h");
}

TEST_F(Names, DefiningANamesakeIsNoUse) {
  write("ops.h", "struct A { void run(); };\nstruct B : A { void run(); };");
  write("calls.cpp", "#include \"ops.h\"\nvoid B::run() { A::run(); }");
  write("defines.cpp", "#include \"ops.h\"\nvoid B::run() {}");
  auto Users = Repo.names().callersOf(signatureOf("run", "A"));
  ASSERT_EQ(list(Users), "calls.cpp defines.cpp");
  EXPECT_TRUE(Users[0].MayUse);
  EXPECT_FALSE(Users[1].MayUse);
}

TEST_F(Names, InstancesAreToldApartByTheirArguments) {
  write("32.cu", "template <> void run<float, 32>() {}");
  write("64.cu", "template <class T, int N> void run() {}\ntemplate void "
                 "run<float, 64>();");
  write("any32.cu", "#define M(T) template void run<T, 32>();");
  write("deduced.cu", "template void run(float);");
  auto AreOther = [&](const char *Name) {
    return Repo.names().defineOtherInstances(file("32.cu"), file(Name),
                                             hashName("run"));
  };
  EXPECT_TRUE(AreOther("64.cu"));
  EXPECT_FALSE(AreOther("32.cu"));
  EXPECT_FALSE(AreOther("any32.cu"));
  EXPECT_FALSE(AreOther("deduced.cu"));
}

TEST_F(Names, CallingAnAccessorIsNoUseOfAFieldButOfAStaticMember) {
  write("plan.h", "struct Plan { int rows; static int all; void set() { rows = "
                  "all = 1; } };");
  write("use.cpp", "#include \"plan.h\"\nvoid f(Plan &p) { p.set(); }");
  EXPECT_FALSE(Repo.names().usersOf(signatureOf("rows", "Plan")).at(0).MayUse);
  EXPECT_TRUE(Repo.names().usersOf(signatureOf("all", "Plan")).at(0).MayUse);
}

TEST_F(Names, AMacroIsExpandedByItsNameOrItsParts) {
  write("run.h", "#define RUN_2D_KERNEL(k) k<<<1, 2>>>()");
  write("whole.cu", "#include \"run.h\"\nvoid f() { RUN_2D_KERNEL(k); }");
  write("parts.cu", "#include \"run.h\"\n#define R(n) RUN_##n##_KERNEL\nvoid "
                    "f() { R(2D)(k); }");
  write("none.cu", "#include \"run.h\"\nint KERNEL;");
  auto Expands = [&](const char *Name) {
    return Repo.names().mayExpand(Repo.Includes.unitOf(file(Name)),
                                  "RUN_2D_KERNEL");
  };
  EXPECT_TRUE(Expands("whole.cu"));
  EXPECT_TRUE(Expands("parts.cu"));
  EXPECT_FALSE(Expands("none.cu"));
}

} // namespace
