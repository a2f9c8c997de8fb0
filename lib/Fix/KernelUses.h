//===- KernelUses.h - Every place that names a kernel -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FIX_KERNELUSES_H
#define LAUNCHLINT_LIB_FIX_KERNELUSES_H

#include "LaunchText.h"
#include "Workbench.h"

namespace launchlint {

/// All that a fix must edit along with a kernel.
struct KernelUses {
  const Code *In;
  size_t Parameters; ///< The opening bracket in its definition.
  TokenRange Body;
  bool IsTemplate = false;
  std::vector<LaunchText> Launches = {};
  /// The same bracket in each other declaration or explicit instantiation.
  std::vector<std::pair<const Code *, size_t>> Declarations = {};

  /// Of the kernel that the launch of \p F runs. None if some use of its name
  /// is not plain, so that a launch may be out of sight.
  static std::optional<KernelUses> find(Workbench &W, const Finding &F);

  /// Whether the variable declared at \p Variable serves only as the grid of
  /// \p L and of the kernel's other launches.
  bool ownsGrid(Workbench &W, const LaunchText &L, size_t Variable) const;
  std::vector<Location> sites(Workbench &W) const;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FIX_KERNELUSES_H
