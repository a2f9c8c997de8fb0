//===- DependentsTest.cpp - Tests of the search for dependents ------------===//

#include "launchlint/Index/Dependents.h"
#include "Sandbox.h"

using namespace launchlint;

namespace {

class DependentsOf : public Sandbox {
protected:
  void SetUp() override {
    write("api.h",
          "void blur(int); void sharpen(int); int size(); int twice();\n"
          "extern int tile; constexpr int Warp = 32;\n"
          "struct Plan { Plan(); int rows; }; struct Plain { int cols; };");
    add("blur.cu", "void blur(int n) { k<<<n, Warp>>>(); }");
    add("sharpen.cu", "void sharpen(int n) { k<<<n, Warp>>>(); }");
  }
  void add(const char *Name, const std::string &Text) {
    write(Name, "#include \"api.h\"\n" + Text);
  }
  std::string find(const char *Name, Influence Kind = Influence::Values) {
    return list(findDependents(Repo, &file(Name), Kind).Launchers);
  }
};

TEST_F(DependentsOf, ACallerReachesLaunchesThroughWrappers) {
  write("wrap.h", "namespace easy { void blur(); }");
  add("wrap.cpp", "#include \"wrap.h\"\nvoid easy::blur() { ::blur(1); }");
  write("use.cpp", "#include \"wrap.h\"\nvoid use() { easy::blur(); }");
  Dependents Found = findDependents(Repo, &file("use.cpp"), Influence::Calls);
  EXPECT_EQ(list(Found.Launchers), "blur.cu");
  EXPECT_EQ(list(Found.OnTheWay), "blur.cu use.cpp wrap.cpp");
}

TEST_F(DependentsOf, AnOldTextReachesLaunchesThroughAHeaderThatIsNowUnused) {
  add("wrap.h", "inline void blurOne() { blur(1); }");
  const IndexedFile &Old = Repo.Includes.versionOf(
      pathOf("use.cpp"), "#include \"wrap.h\"\nvoid use() { blurOne(); }");
  EXPECT_EQ(list(findDependents(Repo, &Old, Influence::Any).Launchers),
            "blur.cu");
}

TEST_F(DependentsOf, AHeadersFunctionRunsInTheUnitsThatExportIt) {
  write("body.cuh", "void copy() { k<<<1, 1>>>(); }\ntemplate <int N> void "
                    "fill() { k<<<1, N>>>(); }");
  write("body.cu", "#include \"body.cuh\"\ntemplate void fill<1>();");
  write("declares.cpp", "void copy();\nvoid use() { copy(); }");
  write("includes.cu", "#include \"body.cuh\"\nextern template void "
                       "fill<1>();\nvoid use() { fill<1>(); }");
  EXPECT_EQ(find("declares.cpp"), "body.cu includes.cu");
  EXPECT_EQ(find("includes.cu", Influence::Any), "body.cu");
}

TEST_F(DependentsOf, AHelperReachesWhatItsUsersLaunchAndCall) {
  add("size.cpp", "int size() { return 1; }");
  add("twice.cpp", "int twice() { return 2 * size(); }");
  add("use.cpp", "void use() { sharpen(twice()); }");
  add("own.cu", "void own() { k<<<1, size()>>>(); }");
  EXPECT_EQ(find("size.cpp"), "own.cu sharpen.cu");
  EXPECT_EQ(find("size.cpp", Influence::Calls), "");
}

TEST_F(DependentsOf, APastedNameLeadsToALaunch) {
  add("paste.cpp", "#define RUN(x) sharp##x(1)\nint twice() { RUN(en); }");
  add("use.cpp", "void use() { twice(); }");
  EXPECT_EQ(find("use.cpp", Influence::Calls), "sharpen.cu");
}

TEST_F(DependentsOf, AHelperReachesWhoPastesItsNameFromThreeParts) {
  add("twice.cpp", "int twice() { return 1; }");
  add("own.cu", "#define GET(a, b, c) a##b##c()\n"
                "void own() { k<<<1, GET(t, wi, ce)>>>(); }");
  EXPECT_EQ(find("twice.cpp", Influence::Any), "own.cu");
}

TEST_F(DependentsOf, AFieldMayBeWrittenThroughAReference) {
  add("set.cpp", "void grow(int &);\nvoid set(Plan &p) { grow(p.rows); }");
  add("own.cu", "void own(Plan &p) { k<<<1, p.rows>>>(); }");
  EXPECT_EQ(find("set.cpp", Influence::Any), "own.cu");
}

TEST_F(DependentsOf, ALauncherReachesItsSiblingsOnlyAtTheWidest) {
  add("dispatch.cpp", "void dispatch() { blur(1); sharpen(1); }");
  EXPECT_EQ(find("blur.cu"), "");
  EXPECT_EQ(find("blur.cu", Influence::Any), "sharpen.cu");
}

TEST_F(DependentsOf, AWriterReachesTheReaders) {
  add("tiled.cu", "void tiled() { k<<<1, tile>>>(); }");
  add("planned.cu", "void planned(Plan &p) { k<<<1, p.rows>>>(); }");
  add("plain.cu", "void plain(Plain &p) { k<<<1, p.cols>>>(); }");
  add("global.cpp", "void set() { tile = Warp; }");
  add("fields.cpp", "void fill(Plan &p, Plain &q) { p.rows = q.cols = 1; }");
  add("reader.cpp", "int peek(Plan &p) { return p.rows; }");
  EXPECT_EQ(find("global.cpp"), "tiled.cu");
  EXPECT_EQ(find("fields.cpp"), "planned.cu");
  EXPECT_EQ(find("reader.cpp"), "");
}

TEST_F(DependentsOf, OnlyAnOptInReachesAKernelsOtherLaunches) {
  write("kernel.h", "__global__ void shared();");
  write("kernel.cu", "#include \"kernel.h\"\n__global__ void shared() {}");
  write("first.cu",
        "#include \"kernel.h\"\nvoid first() { shared<<<1, 1>>>(); }");
  write("second.cu",
        "#include \"kernel.h\"\nvoid second() { shared<<<2, 1>>>(); }");
  write("opt.cu", "#include \"kernel.h\"\nvoid opt() { "
                  "cudaFuncSetAttribute(shared, a, 1); }");
  EXPECT_EQ(find("first.cu"), "");
  EXPECT_EQ(find("opt.cu"), "first.cu second.cu");
  EXPECT_EQ(find("kernel.cu"), "first.cu second.cu");
}

TEST_F(DependentsOf, ATableIsFollowedOnlyIfItsFileReadsIt) {
  write("tables.h", "void run(); Ops expose();");
  add("read.cpp", "static Ops ops = {blur};\nvoid run() { ops.first(1); }");
  add("copied.cpp",
      "static Ops all = {sharpen};\nOps expose() { return all; }");
  write("use.cpp", "#include \"tables.h\"\nvoid use() { run(); expose(); }");
  EXPECT_EQ(find("use.cpp"), "blur.cu");
}

TEST_F(DependentsOf, NamesakesWithHeadersOfTheirOwnStayApart) {
  write("cpu.h", "void blur(int);");
  write("use.cpp", "#include \"cpu.h\"\nvoid use() { blur(1); }");
  EXPECT_EQ(find("use.cpp"), "");
}

} // namespace
