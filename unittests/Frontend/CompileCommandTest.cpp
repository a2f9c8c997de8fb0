//===- CompileCommandTest.cpp - Commands of nvcc and Clang ----------------===//

#include "launchlint/Frontend/CompileCommand.h"
#include "Parsed.h"
#include "gmock/gmock.h"

using namespace launchlint;
using namespace launchlint::test;
using namespace testing;

namespace {

CompileCommand translate(const std::vector<std::string> &Arguments,
                         llvm::StringRef Directory = "/build") {
  CompileCommand Command;
  EXPECT_EQ(toString(translateCommand(Arguments, Directory).moveInto(Command)),
            "");
  return Command;
}

std::vector<std::string> targets(const std::vector<std::string> &Flags) {
  return llvm::cantFail(translateFlags(Flags, "/")).Targets;
}

TEST(CompileCommand, ReadsWhatCMakeWritesForNvcc) {
  CompileCommand C =
      translate({"ccache",
                 "/cuda/bin/nvcc",
                 "-forward-unknown-to-host-compiler",
                 "-DA=1",
                 "-I/src",
                 "-isystem",
                 "/dep",
                 "-isystem=inc",
                 "-O3",
                 "-std=c++17",
                 "--generate-code=arch=compute_80,code=[compute_80,sm_80]",
                 "-Xcompiler=-fPIC",
                 "-rdc=true",
                 "--extended-lambda",
                 "-compress-mode=size",
                 "-MD",
                 "-MT",
                 "a.o",
                 "-x",
                 "cu",
                 "-c",
                 "a.cu",
                 "-o",
                 "a.o"});
  EXPECT_THAT(C.Flags, ElementsAre("-DA=1", "-I/src", "-isystem/dep",
                                   "-isystem/build/inc", "-std=c++17"));
  // The PTX that it embeds runs on later GPUs too.
  EXPECT_THAT(C.Targets, ElementsAre("sm_80", "sm_90"));
}

TEST(CompileCommand, SplitsListsForNvccAlone) {
  EXPECT_THAT(translate({"nvcc", "-DA,B=1\\,2", "--include-path", "/a,/b",
                         "--define-macro=F(x,y)=x"})
                  .Flags,
              ElementsAre("-DA", "-DB=1,2", "-I/a", "-I/b", "-DF(x,y)=x"));
  EXPECT_THAT(translate({"clang++", "-DA=1,2"}).Flags, ElementsAre("-DA=1,2"));
}

TEST(CompileCommand, TakesHostFlagsAndNoOtherTools) {
  EXPECT_THAT(translate({"nvcc", "-Xcompiler", "-Wall,-DA", "-Xcompiler",
                         "\"-DB -funsigned-char\"", "-Xcompiler=-isystem",
                         "-Xcompiler=/x", "-Xptxas", "-DC", "-Xlinker", "-I/y"})
                  .Flags,
              ElementsAre("-DA", "-DB", "-funsigned-char", "-isystem/x"));
  EXPECT_THAT(translate({"clang++", "-Xclang", "-include-pch", "-Xclang",
                         "p.pch", "-Xclang", "-include", "-Xclang", "p.h",
                         "-nocudainc", "-D__CUDA_ARCH__=750"})
                  .Flags,
              ElementsAre("-includep.h"));
}

TEST(CompileCommand, ReadsMSVCAndThePreprocessorsFlags) {
  EXPECT_THAT(translate({"cl.exe", "/DA#1", "/D", "B=2", "/UC", "/I/inc",
                         "/std:c++20", "/Data/a.cpp"})
                  .Flags,
              ElementsAre("-DA=1", "-DB=2", "-UC", "-I/inc", "-std=c++20"));
  EXPECT_THAT(translate({"nvcc", "-Xcompiler=/DA=1,/EHsc", "-Wp,-DB=2,-UC",
                         "-Xcompiler", "-Wp\\,-DD", "/Images/a.cu"})
                  .Flags,
              ElementsAre("-DA=1", "-DD", "-DB=2", "-UC"));
  EXPECT_THAT(translate({"g++", "-Xpreprocessor", "-D", "-Xpreprocessor", "A",
                         "@a.o.modmap"})
                  .Flags,
              ElementsAre("-DA"));
}

TEST(CompileCommand, DefinesWhatFlagsImply) {
  EXPECT_THAT(
      translate({"nvcc", "--optimize", "3", "-Xcompiler=-mavx2", "a.cu"})
          .Macros,
      IsSupersetOf({"-D__OPTIMIZE__", "-D__AVX2__", "-D__SSE4_2__"}));
  EXPECT_THAT(translate({"g++", "-O2", "-O0", "a.cpp"}).Macros,
              AllOf(Contains("-U__CUDACC__"), Not(Contains("-D__OPTIMIZE__"))));
}

TEST(CompileCommand, FindsTargets) {
  EXPECT_THAT(targets({"-arch", "sm_90a"}), ElementsAre("sm_90a"));
  EXPECT_THAT(targets({"-arch=compute_70", "-code=sm_70,sm_75"}),
              ElementsAre("sm_70", "sm_75"));
  EXPECT_THAT(targets({"-gencode", "arch=compute_80,code=\\\"sm_80,sm_86\\\"",
                       "-gencode=arch=compute_90,code=compute_90"}),
              ElementsAre("sm_80", "sm_86", "sm_90", "sm_100", "sm_103",
                          "sm_107", "sm_110", "sm_120", "sm_121"));
  EXPECT_THAT(targets({"-gencode=arch=compute_90,code=sm_90",
                       "-gencode=arch=compute_90,code=compute_90"}),
              ElementsAre("sm_90"));
  EXPECT_THAT(targets({"-gencode=arch=compute_75,code=[compute_75,sm_75]"}),
              ElementsAre("sm_75", "sm_90"));
  EXPECT_THAT(targets({"-arch=sm_86"}), ElementsAre("sm_86", "sm_90"));
  EXPECT_THAT(targets({"-arch=sm_120"}), ElementsAre("sm_120"));
  EXPECT_THAT(targets({"-arch=compute_120", "-code=sm_121,compute_120"}),
              ElementsAre("sm_121", "sm_120"));
  EXPECT_THAT(targets({"-arch=all", "-gencode=arch=compute_86,code=sm_86"}),
              ElementsAre("sm_86", "any"));
  EXPECT_THAT(targets({"-arch=compute_90a"}), ElementsAre("sm_90a"));
  EXPECT_THAT(targets({"-arch=compute_103f"}), ElementsAre("sm_103", "sm_107"));
  EXPECT_THAT(targets({"--cuda-gpu-arch=sm_60", "--offload-arch=sm_61,sm_60"}),
              ElementsAre("sm_60", "sm_61"));
  EXPECT_THAT(targets({"-arch=native"}), ElementsAre("native"));
  EXPECT_THAT(targets({"-arch=all-major", "--offload-arch=gfx90a"}), IsEmpty());
}

TEST(CompileCommand, ReadsResponseFiles) {
  Scratch Dir;
  Dir.write("a.rsp", "\xEF\xBB\xBF-I\"/my dir\"\r\n@b.rsp\r\n");
  Dir.write("b.rsp", "-DB");
  EXPECT_THAT(translate({"nvcc", "--options-file", "a.rsp"}, Dir.path()).Flags,
              ElementsAre("-I/my dir", "-DB"));
}

TEST(CompileCommand, NamesWhatIsWrong) {
  Scratch Dir;
  Dir.write("loop.rsp", "@loop.rsp @loop.rsp");
  auto Failure = [&](const std::vector<std::string> &Arguments) {
    return toString(translateCommand(Arguments, Dir.path()).takeError());
  };
  EXPECT_THAT(Failure({}), HasSubstr("empty"));
  EXPECT_THAT(Failure({"nvcc", "-I"}), HasSubstr("'-I' needs a value"));
  EXPECT_THAT(Failure({"nvcc", "-optf=gone.rsp"}), HasSubstr("gone.rsp"));
  EXPECT_THAT(Failure({"nvcc", "@loop.rsp"}), HasSubstr("cycle"));
}

} // namespace
