//===- Driver.h - Questions to the CUDA driver ------------------*- C++ -*-===//
//
// An answer is absent if the driver is too old for the question, or refuses it.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_DRIVER_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_DRIVER_H

#include "Library/Calls.h"
#include <string>

namespace launchlint::record {

/// 13000 for CUDA 13.0.
std::optional<int> driverVersion();

/// Of the current GPU. `Axis` is added to an attribute that ends in X.
std::optional<int> deviceAttribute(cuda::DeviceAttribute Attribute,
                                   int Axis = 0);

/// The kernel of a launch, in the current context.
class LoadedKernel {
public:
  explicit LoadedKernel(const Launch &Seen);

  /// Mangled, and empty if unknown.
  std::string name() const;
  std::optional<int> attribute(cuda::KernelAttribute Attribute,
                               int Axis = 0) const;
  /// How many blocks of the launch an SM holds at once.
  std::optional<int> residentBlocks(int Threads) const;
  /// The most blocks that a cluster of the launch can have.
  std::optional<int> largestCluster() const;

private:
  const Launch &Seen;
  void *Function = nullptr;
};

} // namespace launchlint::record

#endif
