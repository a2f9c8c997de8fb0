//===- HostCommand.cpp - Commands that clang-tidy can digest --------------===//

#include "HostCommand.h"
#include "launchlint/Frontend/Installation.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace launchlint;
using namespace llvm;
using clang::tooling::CompileCommand;

/// The toolkit's headers for which the prelude stands.
static constexpr StringLiteral RuntimeHeaders[] = {"cuda.h",
                                                   "cuda_runtime.h",
                                                   "cuda_runtime_api.h",
                                                   "device_functions.h",
                                                   "device_launch_parameters.h",
                                                   "driver_types.h",
                                                   "vector_functions.h",
                                                   "vector_types.h"};

/// nvcc has these in host code too, and Clang only in device code.
static constexpr StringLiteral HostMinMax = R"(#pragma clang system_header
template <class A, class B> auto min(A, B) -> decltype(+A() + +B());
template <class A, class B> auto max(A, B) -> decltype(+A() + +B());
)";

static bool isNvcc(StringRef Word) { return sys::path::stem(Word) == "nvcc"; }

static bool isCuda(const CompileCommand &Command) {
  StringRef Extension = sys::path::extension(Command.Filename);
  std::string Words = join(Command.CommandLine, " ");
  return Extension == ".cu" || Extension == ".cuh" ||
         any_of(Command.CommandLine, isNvcc) ||
         Words.find(" -x cuda ") != std::string::npos ||
         is_contained(Command.CommandLine, "-xcuda");
}

/// Empty if there is none.
static std::string findToolkit(const CompileCommand &Command) {
  std::vector<std::string> Places;
  if (std::optional<std::string> Chosen = sys::Process::GetEnv("CUDA_PATH")) {
    Places = {*Chosen};
  } else {
    for (StringRef Word : Command.CommandLine)
      if (isNvcc(Word))
        Places.push_back(realPath(joinPath(realPath(Word), "../..")));
      else if (Word.consume_front("--cuda-path="))
        Places.push_back(Word.str());
    Places.emplace_back("/usr/local/cuda");
  }
  for (const std::string &Place : Places)
    if (sys::fs::exists(joinPath(Place, "include/cuda_runtime.h")))
      return Place;
  return "";
}

static Error addCudaHeaders(std::vector<std::string> &Flags,
                            const std::string &Toolkit, StringRef Scratch) {
  std::string Forced =
      joinPath(Scratch, Toolkit.empty() ? "prelude.h" : "nvcc.h");
  Flags.insert(Flags.end(), {"-include", Forced});
  if (!Toolkit.empty()) {
    Flags.insert(Flags.end(), {"--cuda-path=" + Toolkit,
                               "-isystem" + Toolkit + "/include/cccl",
                               ("-idirafter" + Scratch).str()});
    // Clang 19 includes this header, which CUDA 13 no longer has.
    if (Error E =
            replaceFile(joinPath(Scratch, "texture_fetch_functions.h"), ""))
      return E;
    return replaceFile(Forced, HostMinMax);
  }

  Flags.insert(Flags.end(), {"-nocudainc", ("-D" + NoToolkitMacro).str(),
                             ("-isystem" + Scratch).str()});
  for (StringRef Name : RuntimeHeaders)
    if (Error E = replaceFile(joinPath(Scratch, Name), ""))
      return E;
  return replaceFile(Forced, standalonePrelude());
}

/// The analysis has no use for these, but `clang-diagnostic-*` has. nvcc's
/// `-Werror` takes a value, and `-Wl,` and its like are no warnings.
static bool isWarningFlag(StringRef Word) {
  return Word.starts_with("-W") && Word != "-Werror" && !Word.contains(',');
}

Expected<CompileCommand>
launchlint::hostCommand(TidyCommand &Tidy, StringRef File, StringRef Scratch) {
  SmallString<256> Path(File);
  if (std::error_code Code = sys::fs::make_absolute(Path))
    return createFileError(File, Code);
  sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  CompileCommand Command = Tidy.commandFor(Path).value_or(
      CompileCommand(realPath("."), Path, {"clang++", Path.str().str()}, ""));
  Command.Filename = Path.str();
  if (!isCuda(Command))
    return Command;

  Expected<Job> J = Tidy.jobFor(Path, {});
  if (!J)
    return J.takeError();
  std::vector<std::string> Flags = {"clang++",
                                    "-xcuda",
                                    "--cuda-host-only",
                                    "-nocudalib",
                                    "-Wno-unknown-cuda-version",
                                    "-Wno-unknown-warning-option"};
  std::string Toolkit =
      J->Parse.CudaPath.empty() ? findToolkit(Command) : J->Parse.CudaPath;
  if (Error E = addCudaHeaders(Flags, Toolkit, Scratch))
    return E;
  append_range(Flags, J->Parse.Flags);
  copy_if(Command.CommandLine, std::back_inserter(Flags), isWarningFlag);
  Flags.push_back(Command.Filename);
  return CompileCommand(J->Parse.Directory, Path, std::move(Flags), "");
}
