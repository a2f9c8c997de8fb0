//===- Kernel.h - What a kernel demands of launches -------------*- C++ -*-===//

#ifndef LAUNCHLINT_SUPPORT_KERNEL_H
#define LAUNCHLINT_SUPPORT_KERNEL_H

#include "launchlint/Support/Location.h"
#include <array>
#include <cstdint>
#include <optional>

namespace launchlint {

using Extent = std::array<int64_t, 3>;

/// The `__shared__` variables that a kernel and its callees declare. The
/// compiler may optimise some away.
struct DeclaredShared {
  int64_t Bytes = 0;       ///< Of those whose size is known.
  bool IsComplete = false; ///< There are no others.

  bool isNone() const { return IsComplete && Bytes == 0; }
};

/// One `__global__` function, or one instantiation of a template.
struct Kernel {
  std::string Name;        ///< "scale<float>".
  std::string MangledName; ///< As ptxas prints it; empty when not known.
  Location Where;
  /// Whether another translation unit could name it and set its attributes.
  bool ExternallyVisible = false;

  /// The first argument of `__launch_bounds__`.
  std::optional<int64_t> MaxThreads;
  /// The third argument of `__launch_bounds__`.
  std::optional<int64_t> MaxClusterBlocks;
  /// The first argument of `__block_size__`.
  std::optional<Extent> RequiredBlock;
  /// The arguments of `__cluster_dims__`.
  std::optional<Extent> Cluster;

  /// Set, with the attribute above left empty, when the kernel has the
  /// attribute and its value is out of reach: it depends on `__CUDA_ARCH__`, on
  /// a template parameter or on code that did not parse.
  bool BlockLimitUnknown = false;
  bool ClusterUnknown = false;
  /// With BlockLimitUnknown, a number of threads that every device pass allows.
  std::optional<int64_t> LeastMaxThreads = std::nullopt;
};

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_KERNEL_H
