//===- CudaABI.h - The layouts and numbers of CUDA's interfaces -*- C++ -*-===//
//
// Only what the recorder reads is declared, so that it builds without the
// toolkit. test/Record/abi.test compares all of it with the toolkit's headers.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_CUDAABI_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_CUDAABI_H

#include "Shared/Records.h"

namespace launchlint::record::cuda {

/// The runtime and the driver number these alike.
enum Error : int {
  Success = 0,
  InvalidValue = 1,
  InvalidConfiguration = 9, ///< Only the runtime has this one.
  OutOfResources = 701,
  CooperativeTooLarge = 720,
  InvalidClusterSize = 912,
};

enum class DeviceAttribute : int {
  MaxThreads = 1,
  MaxBlockX = 2, ///< Those of y and z follow.
  MaxGridX = 5,  ///< Those of y and z follow.
  MaxSharedBytes = 8,
  MaxRegisters = 12,
  SMCount = 16,
  Major = 75,
  Minor = 76,
  MaxSharedBytesOptIn = 97,
};

enum class KernelAttribute : int {
  MaxThreads = 0,
  StaticSharedBytes = 1,
  Registers = 4,
  MaxDynamicSharedBytes = 8,
  NeedsCluster = 10,
  ClusterX = 11, ///< Those of y and z follow.
  AllowsLargeCluster = 14,
};

/// The start of the driver's plain launches, and of every kernel node.
struct KernelAndSizes {
  void *Kernel;
  Sizes Launch;
};

/// The driver's kernel node since CUDA 12, which may name its kernel twice.
struct DriverNode {
  KernelAndSizes Start;
  void *Arguments[2];
  void *LibraryKernel;
};

/// A graph node of any type.
struct AnyNode {
  enum : int { KernelType = 0 };
  int Type;
  int Unused[3];
  DriverNode Node;
};

/// The arguments of the runtime's plain launches.
struct RuntimeLaunch {
  void *Kernel;
  Dim3 Grid;
  Dim3 Block;
  void *Arguments;
  uint64_t SharedBytes;
};

struct LaunchAttribute {
  enum : int { Cooperative = 2, Cluster = 4 };
  int Id;
  alignas(8) uint32_t Value[16];
};

/// The runtime's shared bytes are 64 bits wide, but only these 32 take effect.
struct LaunchConfig {
  Sizes Launch;
  void *Stream;
  const LaunchAttribute *Attributes;
  unsigned AttributeCount;
};

/// The arguments of the launches that take attributes.
struct ConfiguredLaunch {
  const LaunchConfig *Config;
  void *Kernel;
};

/// CUPTI's groups of callbacks.
enum class Domain : int { Driver = 1, Runtime = 2, State = 6 };

enum : uint32_t { FatalErrorCallback = 1 };
enum : int { CuptiInvalidParameter = 1, CuptiHasSubscriber = 39 };

/// What CUPTI passes before and after a call of the driver or the runtime.
struct Call {
  int HasReturned;
  const char *Name;
  const void *Arguments;
  const int *Result;
  const char *KernelName; ///< Not set for graph nodes.
  void *Context;
  uint32_t ContextId;
};

} // namespace launchlint::record::cuda

#endif
