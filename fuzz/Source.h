//===- Source.h - A fuzzer's input as a CUDA file ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_FUZZ_SOURCE_H
#define LAUNCHLINT_FUZZ_SOURCE_H

#include "launchlint/Frontend/Parse.h"
#include "launchlint/Support/Files.h"

/// None if \p Input could read another file.
inline std::optional<launchlint::ParseOptions> asSource(llvm::StringRef Input) {
  for (llvm::StringRef Directive : {"include", "import", "embed", "pragma"})
    if (Input.contains(Directive))
      return std::nullopt;
  launchlint::ParseOptions Options;
  Options.Directory = "/nonexistent";
  Options.File = Options.Directory + "/a.cu";
  Options.CacheDirectory = launchlint::realPath(".") + "/fuzz-cache";
  Options.Buffers[Options.File] = Input;
  return Options;
}

#endif // LAUNCHLINT_FUZZ_SOURCE_H
