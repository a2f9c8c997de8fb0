//===- Baseline.cpp - Fuzzes the reading of baselines ---------------------===//

#include "launchlint/Report/Baseline.h"
#include "Fuzzer.h"
#include "launchlint/Support/Files.h"
#include <cstdlib>
#include <unistd.h>

using namespace launchlint;

static size_t countEntries(const Baseline &B) {
  std::vector<Finding> None, Known;
  Sources Files;
  return B.take(None, Known, Files).size();
}

void fuzz(llvm::StringRef Input) {
  static const std::string Path =
      realPath(".") + "/fuzz-baseline-" + std::to_string(getpid()) + ".json";
  llvm::cantFail(replaceFile(Path, Input));
  std::optional<Baseline> First = expectedToOptional(Baseline::read(Path));
  if (!First)
    return;
  // What was accepted opens whole after it is written again.
  llvm::cantFail(First->write());
  std::optional<Baseline> Second = expectedToOptional(Baseline::read(Path));
  if (!Second || countEntries(*Second) != countEntries(*First))
    std::abort();
}
