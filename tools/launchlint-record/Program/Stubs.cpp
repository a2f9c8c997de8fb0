//===- Stubs.cpp - Tells CUDA's frames from the user's --------------------===//

#include "Program/Stubs.h"
#include "Shared/Text.h"
#include <algorithm>

using namespace launchlint::record;

/// "scale" for "void ops::scale<float>(float*)".
static std::string baseName(const std::string &Function) {
  std::string Outside;
  int Depth = 0;
  for (char Letter : Function) {
    if (Letter == '<' || Letter == '(' || Letter == '[')
      ++Depth;
    else if (Letter == '>' || Letter == ')' || Letter == ']')
      --Depth;
    else if (Depth == 0)
      Outside += Letter;
  }
  return Outside.substr(Outside.find_last_of(": ") + 1);
}

static bool isCudaFrame(const SourceFrame &Frame) {
  std::string Name = baseName(Frame.Function);
  for (const char *Start : {"__cuda", "libcudart_static_", "__device_stub_",
                            "__wrapper__device_stub_"})
    if (startsWith(Name, Start))
      return true;
  // The templates of cuda_runtime.h. One of them has a lambda.
  for (const char *Template : {"cudaLaunchKernel", "cudaLaunchKernelEx",
                               "cudaLaunchCooperativeKernel"})
    if (Name == Template || Name == Template + std::string("_ptsz"))
      return true;
  return fileNameOf(Frame.File) == "cuda_runtime.h" ||
         startsWith(Frame.Function, "cudaLaunchKernelEx<");
}

void launchlint::record::dropStubs(std::vector<SourceFrame> &Frames,
                                   const std::string &Kernel) {
  auto First = std::find_if_not(Frames.begin(), Frames.end(), isCudaFrame);
  // nvcc calls its stub from a host function that has the kernel's name. Clang
  // has none, so there a function of that name is the user's overload.
  bool HasNvccStub =
      std::any_of(Frames.begin(), First, [](const SourceFrame &Frame) {
        std::string Name = baseName(Frame.Function);
        return startsWith(Name, "__device_stub__Z") ||
               startsWith(Name, "__wrapper__device_stub_");
      });
  if (First != Frames.end() && !First->Function.empty() &&
      (First->Function == Kernel ||
       (HasNvccStub && baseName(First->Function) == baseName(Kernel))))
    ++First;
  Frames.erase(Frames.begin(), First);
}
