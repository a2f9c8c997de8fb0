//===- Prelude.cpp - The headers that every file begins with --------------===//

#include "Prelude.h"
#include "launchlint/Frontend/Installation.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace launchlint {

static constexpr PreludeFile Files[] = {
#include "PreludeFiles.inc"
};

static constexpr StringRef ImplicitHeaders[] = {
    "assert.h", "ctype.h",          "limits.h", "math.h",   "stddef.h",
    "stdint.h", "stdio.h",          "stdlib.h", "string.h", "time.h",
    "cmath",    "cstddef",          "cstdint",  "cstdio",   "cstdlib",
    "cstring",  "initializer_list", "limits",   "new",      "type_traits",
    "utility"};

static constexpr StringRef CommonHeaders[] = {
    "algorithm",  "array",   "atomic",   "chrono",        "fstream",
    "functional", "iomanip", "iostream", "map",           "memory",
    "mutex",      "numeric", "optional", "set",           "sstream",
    "stdexcept",  "string",  "tuple",    "unordered_map", "unordered_set",
    "vector"};

ArrayRef<PreludeFile> preludeFiles() { return Files; }

static std::string inModelNamespace(const Twine &Text) {
  return ("namespace " + ModelNamespace + " {\n" + Text + "}\n").str();
}

std::string modelsText(ArrayRef<std::string> Paths) {
  std::string Text = "#pragma clang system_header\n";
  for (StringRef Path : Paths)
    Text += inModelNamespace("#include \"" + Path + "\"\n");
  return Text;
}

static std::string declarationsText(Library Headers, bool UsesToolkit) {
  std::string Text = "#pragma clang system_header\n";
  auto Include = [&](ArrayRef<StringRef> Names, StringRef Directory = "") {
    for (StringRef Name : Names)
      Text += ("#include <" + Directory + Name + ">\n").str();
  };

  if (UsesToolkit) {
    Include({"__clang_cuda_runtime_wrapper.h"});
    Include(ImplicitHeaders);
  } else {
    Include({"language.h"}, "launchlint/");
    Include(ImplicitHeaders);
    Include({"vectors.h", "device.h", "runtime.h", "launch.h", "driver.h"},
            "launchlint/");
  }
  Include({"attributes.h", "host_math.h"}, "launchlint/");
  Text += "#pragma clang force_cuda_host_device begin\n";
  Include({"placeholder.h"}, "launchlint/");
  Text += "#pragma clang force_cuda_host_device end\n";
  if (Headers == Library::Common)
    Include(CommonHeaders);
  return Text;
}

std::string preludeText(Library Headers, bool UsesToolkit) {
  std::string Models;
  for (const PreludeFile &File : Files)
    if (File.IsModel)
      Models += ("#include <launchlint/" + File.Name + ">\n").str();
  return declarationsText(Headers, UsesToolkit) + inModelNamespace(Models);
}

std::string standalonePrelude() {
  std::string Text = "#pragma once\n" +
                     declarationsText(Library::Implicit, /*UsesToolkit=*/false);
  for (const PreludeFile &File : Files) {
    std::string Include = ("#include <launchlint/" + File.Name + ">\n").str();
    if (size_t At = Text.find(Include); At != std::string::npos)
      Text.replace(At, Include.size(), File.Text);
  }
  return Text;
}

bool isCommonHeader(StringRef Spelling) {
  return is_contained(CommonHeaders, Spelling);
}

static bool isTemplateLibrary(StringRef Spelling) {
  return Spelling.starts_with("thrust/") || Spelling.starts_with("cub/") ||
         Spelling.starts_with("cuda/std/") ||
         (Spelling.starts_with("cuda/") && !Spelling.contains('.'));
}

static bool declaresSmallFloats(StringRef Spelling) {
  static constexpr StringRef Names[] = {
      "cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h", "cuda_fp4.h",
      "cublas_v2.h", "cublasLt.h",  "mma.h"};
  return is_contained(Names, Spelling);
}

bool isToolkitHeader(StringRef Spelling) {
  static constexpr StringRef Stems[] = {"builtin_types",
                                        "channel_descriptor",
                                        "common_functions",
                                        "cooperative_groups",
                                        "cuComplex",
                                        "cublas",
                                        "cublas_api",
                                        "cuda",
                                        "cudaGL",
                                        "cudaProfiler",
                                        "cudaTypedefs",
                                        "cuda_awbarrier",
                                        "cuda_device_runtime_api",
                                        "cuda_gl_interop",
                                        "cuda_occupancy",
                                        "cuda_pipeline",
                                        "cuda_profiler_api",
                                        "cuda_runtime",
                                        "cuda_runtime_api",
                                        "cuda_texture_types",
                                        "cudnn",
                                        "cufft",
                                        "cufftXt",
                                        "curand",
                                        "curand_kernel",
                                        "cusolverDn",
                                        "cusolverSp",
                                        "cusparse",
                                        "cusparse_v2",
                                        "device_atomic_functions",
                                        "device_functions",
                                        "device_launch_parameters",
                                        "device_types",
                                        "driver_functions",
                                        "driver_types",
                                        "host_config",
                                        "host_defines",
                                        "math_constants",
                                        "math_functions",
                                        "nccl",
                                        "npp",
                                        "nvToolsExt",
                                        "nvml",
                                        "nvrtc",
                                        "texture_fetch_functions",
                                        "texture_types",
                                        "vector_functions",
                                        "vector_types"};
  return isTemplateLibrary(Spelling) || declaresSmallFloats(Spelling) ||
         Spelling.starts_with("cooperative_groups/") ||
         Spelling.starts_with("nvtx3/") || Spelling.starts_with("crt/") ||
         Spelling == "nv/target" ||
         (Spelling.consume_back(".h") && is_contained(Stems, Spelling));
}

StringRef toolkitHeaderText(StringRef Spelling) {
  if (declaresSmallFloats(Spelling))
    return "#include <launchlint/small_floats.h>\n";
  // Code leans on the standard headers that these bring with them.
  return isTemplateLibrary(Spelling) ? "#include <vector>\n" : "";
}

} // namespace launchlint
