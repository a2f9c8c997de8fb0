//===- Toolchain.cpp - The macros of a build's compiler -------------------===//

#include "Toolchain.h"
#include "launchlint/Frontend/CompileCommand.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace launchlint {

using Macros = std::vector<std::string>;

/// It is defined, and its value is an unknown name, which supports no verdict.
static constexpr const char *UnknownArchitectures =
    "-D__CUDA_ARCH_LIST__=__CUDA_ARCH_LIST__";

void Toolchain::readPrograms(ArrayRef<std::string> Programs) {
  static const Regex Compiler(
      "clang|[gc]\\+\\+|^(.*-)?g?cc(-[0-9.]+)?$|^cl(\\.exe)?$|^ic[p]?x");
  for (StringRef Program : Programs) {
    StringRef Name = sys::path::filename(Program, sys::path::Style::windows);
    IsHIP |= Name.starts_with("hipcc");
    if (Name.starts_with("nvcc"))
      Nvcc = Program;
    else if (Nvcc.empty() && Host.empty() && Compiler.match(Name))
      Host = Name;
  }
}

void Toolchain::readWord(StringRef Argument) {
  IsCuda |= Argument.ends_with(".cu") || Argument == "-xcuda";
  IsHIP |= Argument == "-xhip";
  if (!Argument.starts_with("-"))
    return;
  StringRef Flag = Argument.ltrim('-');
  auto Defines = [&](const char *Macro,
                     std::initializer_list<StringRef> Names) {
    if (is_contained(Names, Flag))
      Defined.insert(Macro);
  };
  Defines("__CUDACC_RDC__", {"dc", "device-c", "fgpu-rdc"});
  Defines("__CUDACC_EWP__", {"ewp", "extensible-whole-program"});
  Defines("__CUDACC_DEBUG__", {"G", "device-debug"});
  Defines("__CUDACC_EXTENDED_LAMBDA__",
          {"extended-lambda", "expt-extended-lambda"});
  Defines("__CUDACC_RELAXED_CONSTEXPR__", {"expt-relaxed-constexpr"});
  Defines("_OPENMP=201511", {"fopenmp", "fopenmp=libomp", "fopenmp=libgomp"});
  Defines("_REENTRANT", {"pthread"});
  if (Argument.consume_front("-O"))
    readOption("--optimize", Argument.ltrim('='));

  // Each of x86's vector extensions implies those before it.
  constexpr StringRef Extensions[] = {"sse3", "ssse3", "sse4.1", "sse4.2",
                                      "avx",  "avx2",  "avx512f"};
  if (Flag.consume_front("m") && is_contained(Extensions, Flag))
    for (StringRef Name : Extensions) {
      std::string Macro = "__" + Name.upper() + "__";
      std::replace(Macro.begin(), Macro.end(), '.', '_');
      Defined.insert(Macro);
      if (Name == Flag)
        break;
    }
}

void Toolchain::readOption(StringRef Name, StringRef Value) {
  auto DefineIf = [&](bool Holds, const char *Macro) {
    if (Holds)
      Defined.insert(Macro);
    else
      Defined.erase(Macro);
  };
  if (Name == "--compiler-bindir") {
    Host = sys::path::filename(Value, sys::path::Style::windows);
  } else if (Name == "--x") {
    IsCuda |= Value == "cu" || Value == "cuda";
    IsHIP |= Value == "hip";
  } else if (Name == "--relocatable-device-code") {
    DefineIf(Value == "true", "__CUDACC_RDC__");
  } else if (Name == "--optimize") {
    DefineIf(Value != "0", "__OPTIMIZE__");
  } else if (Name == "--default-stream") {
    DefineIf(Value == "per-thread", "CUDA_API_PER_THREAD_DEFAULT_STREAM");
  }
}

Macros Toolchain::flagMacros() const {
  Macros All;
  for (const std::string &Macro : Defined)
    All.push_back("-D" + Macro);
  if (Architectures.count(0))
    All.emplace_back(UnknownArchitectures);
  else if (!Architectures.empty())
    All.push_back(
        "-D__CUDA_ARCH_LIST__=" +
        join(map_range(Architectures, [](unsigned A) { return utostr(A); }),
             ","));
  return All;
}

/// 12040 for the nvcc of CUDA 12.4, or 0 if its headers are not beside it.
static unsigned versionOf(StringRef Nvcc) {
  static StringMap<unsigned> Versions;
  auto [It, IsNew] = Versions.try_emplace(Nvcc);
  if (IsNew && sys::path::is_absolute(Nvcc))
    if (auto Header = expectedToOptional(
            readFile(joinPath(sys::path::parent_path(realPath(Nvcc)),
                              "../include/cuda_runtime_api.h"))))
      (*Header)
          ->getBuffer()
          .split("#define CUDART_VERSION")
          .second.ltrim()
          .take_while(isDigit)
          .getAsInteger(10, It->second);
  return It->second;
}

static void addGCC(StringRef Name, Macros &All) {
  append_range(All, Macros{"-U__clang__", "-U__clang_major__",
                           "-U__clang_minor__", "-U__clang_patchlevel__",
                           "-U__clang_version__", "-U__llvm__"});
  // The C++ library has the number of the GCC that it came with.
  StringRef Major = Name.rsplit('-').second.take_while(isDigit);
  for (StringRef Macro : {"-D__GNUC__=", "-D__GNUG__="})
    All.push_back((Macro + (Major.empty() ? "_GLIBCXX_RELEASE" : Major)).str());
}

static void addNvcc(unsigned Version, Macros &All) {
  append_range(All, Macros{"-D__NVCC__", "-D__NVCC_DIAG_PRAGMA_SUPPORT__"});
  unsigned Number = Version ? Version : 13000;
  for (std::string Prefix : {"-D__CUDACC_VER_", "-D__CUDA_API_VER_"}) {
    All.push_back(Prefix + "MAJOR__=" + utostr(Number / 1000));
    All.push_back(Prefix + "MINOR__=" + utostr(Number % 1000 / 10));
  }
  if (Version)
    for (const char *Macro : {"-DCUDART_VERSION=", "-DCUDA_VERSION="})
      All.push_back(Macro + utostr(Version));
  if (Number >= 12080)
    All.emplace_back("-D__CUDACC_DEVICE_ATOMIC_BUILTINS__");
}

Macros Toolchain::allMacros() const {
  if (IsHIP)
    return {"-D__HIP__"};
  // A wrapper by another name is taken for nvcc if it compiles CUDA.
  bool IsClang = StringRef(Host).contains("clang");
  bool ByNvcc = !Nvcc.empty() || (IsCuda && !IsClang);
  Macros All = {"-U__CUDACC_EXTENDED_LAMBDA__",
                "-U__CUDACC_RELAXED_CONSTEXPR__"};
  if (!IsClang)
    addGCC(Host, All);
  if (ByNvcc || !IsCuda)
    All.emplace_back("-U__CUDA__");
  if (!IsCuda)
    All.emplace_back("-U__CUDACC__");

  Toolchain Flags = *this;
  if (ByNvcc) {
    unsigned Version = versionOf(Nvcc);
    addNvcc(Version, All);
    if (Architectures.empty())
      Flags.Architectures = {Version >= 13000   ? 750U
                             : Version >= 11000 ? 520U
                                                : 0U};
  } else {
    append_range(All,
                 Macros{"-U__NVCC__", "-U__CUDACC_VER_MAJOR__",
                        "-U__CUDACC_VER_MINOR__", "-U__CUDACC_VER_BUILD__"});
    Flags.Architectures.clear();
  }
  append_range(All, Flags.flagMacros());
  return All;
}

Macros supposedCompilerMacros() {
  Macros All = {"-U__CUDA__", UnknownArchitectures};
  addGCC("", All);
  addNvcc(0, All);
  return All;
}

} // namespace launchlint
