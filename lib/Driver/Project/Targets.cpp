//===- Targets.cpp - From names of targets to profiles --------------------===//

#include "Targets.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"
#include <set>

using namespace llvm;

namespace launchlint {

constexpr unsigned SecondsForQuery = 20;

/// The compute capability of each GPU, a line each, or nothing.
static std::string queryGPUs() {
  ErrorOr<std::string> Program = sys::findProgramByName("nvidia-smi");
  SmallString<128> Output;
  if (!Program || sys::fs::createTemporaryFile("launchlint", "txt", Output))
    return "";
  FileRemover Remover(Output);
  if (sys::ExecuteAndWait(
          *Program,
          {*Program, "--query-gpu=compute_cap", "--format=csv,noheader"},
          std::nullopt, {StringRef(), Output.str(), StringRef()},
          SecondsForQuery))
    return "";
  auto Buffer = expectedToOptional(readFile(Output));
  return Buffer ? (*Buffer)->getBuffer().trim().str() : "";
}

Expected<std::vector<const Profile *>>
resolveTargets(ArrayRef<std::string> Names) {
  SmallVector<StringRef> Expanded;
  for (StringRef Name : Names) {
    if (Name != "native") {
      Expanded.push_back(Name);
      continue;
    }
    static const std::string GPUs = queryGPUs();
    if (GPUs.empty())
      return createStringError("'native' needs nvidia-smi and a GPU; name the "
                               "target instead, as in 'sm_90'");
    SplitString(GPUs, Expanded);
  }

  // All point into allProfiles(), so their addresses give their order.
  std::set<const Profile *> Profiles;
  for (StringRef Name : Expanded) {
    Expected<const Profile *> P = findProfile(Name);
    if (!P)
      return P.takeError();
    Profiles.insert(*P);
  }
  return std::vector(Profiles.begin(), Profiles.end());
}

} // namespace launchlint
