//===- Reproducer.h - A program that runs into a finding --------*- C++ -*-===//

#ifndef LAUNCHLINT_REPRODUCE_REPRODUCER_H
#define LAUNCHLINT_REPRODUCE_REPRODUCER_H

#include "launchlint/Facts/Interface.h"
#include "launchlint/Rules/Finding.h"

namespace launchlint {

/// What to compile. Paths are as a user in the working directory would write
/// them.
struct BuildPlan {
  /// The unit of the entry point, and then those that it needs.
  std::vector<std::string> Sources;
  std::vector<std::string> IncludeDirectories; ///< "." is the first.
  std::vector<std::string> Flags;              ///< Those for the preprocessor.
  std::vector<std::string> Libraries;          ///< As "-lcublas".
};

/// A finding, with all that is needed to call its entry point.
struct Scenario {
  const Finding &Found;
  std::string Place; ///< "src/scale.cu:13".
  Callable Entry;
  BuildPlan Build;
  /// Python has the entry point as one of `torch.ops`.
  bool IsOperator = false;
  // How the launch is written.
  bool HasChevrons = false;
  bool UsesDriver = false;

  const EntryPoint &start() const { return Found.EntryPoints.front(); }
};

/// Fails if no run could be trusted to show \p F, whatever its entry point is.
llvm::Error checkReproducible(const Finding &F);

/// Whether the reproducer of \p F, which passes that, comes from Python.
bool isReproducedInPython(const Finding &F);

/// A CUDA program, a pytest module or a shell script. The error says which
/// argument or input it cannot set.
llvm::Expected<std::string> writeReproducer(const Scenario &S);

} // namespace launchlint

#endif // LAUNCHLINT_REPRODUCE_REPRODUCER_H
