//===- Modules.h - The files that this process has loaded -------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_MODULES_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_MODULES_H

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace launchlint::record {

struct LoadedModule {
  const char *Name; ///< As the loader has it, which is empty for the program.
  uintptr_t Bias;   ///< An address in memory, less the same one in the file.

  /// Absolute, where that can be found out.
  std::string path() const;
  /// Whether this is NVIDIA's driver, CUPTI or the shared runtime.
  bool isCuda() const;
  bool isCudaRuntime() const;
};

/// The module in which these bytes lie and can be read.
std::optional<LoadedModule> findModule(uintptr_t Address, size_t Bytes = 1);

std::vector<LoadedModule> loadedModules();

} // namespace launchlint::record

#endif
