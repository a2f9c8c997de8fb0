//===- device.h - What the runtime tells of a device ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_DEVICE_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_DEVICE_H

struct cudaUUID_t {
  char bytes[16];
};

// With the fields that CUDA 13 removed, so that older code parses.
struct cudaDeviceProp {
  char name[256];
  cudaUUID_t uuid;
  int major, minor;

  int warpSize, maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3];
  int multiProcessorCount, maxThreadsPerMultiProcessor;
  int maxBlocksPerMultiProcessor, regsPerBlock, regsPerMultiprocessor;
  size_t sharedMemPerBlock, sharedMemPerBlockOptin;
  size_t sharedMemPerMultiprocessor, reservedSharedMemPerBlock;
  int cooperativeLaunch, cooperativeMultiDeviceLaunch, clusterLaunch;

  size_t totalGlobalMem, totalConstMem, memPitch;
  size_t textureAlignment, texturePitchAlignment, surfaceAlignment;
  int l2CacheSize, persistingL2CacheMaxSize, accessPolicyMaxWindowSize;
  int maxTexture1D, maxTexture1DLinear, maxTexture2D[2], maxTexture3D[3];
  int maxTexture1DLayered[2], maxTexture2DLayered[3], maxTexture2DLinear[3];
  int clockRate, memoryClockRate, memoryBusWidth;
  int pciBusID, pciDeviceID, pciDomainID;
  int asyncEngineCount, canMapHostMemory, computeMode, concurrentKernels;
  int computePreemptionSupported, concurrentManagedAccess, deviceOverlap;
  int ECCEnabled, integrated, isMultiGpuBoard, kernelExecTimeoutEnabled;
  int managedMemory, memoryPoolsSupported, pageableMemoryAccess;
  int streamPrioritiesSupported, tccDriver, unifiedAddressing;
};

// The runtime and the driver number their attributes alike.
#define __LAUNCHLINT_DEVICE_ATTRIBUTES(X)                                      \
  X(1, MaxThreadsPerBlock, MAX_THREADS_PER_BLOCK)                              \
  X(2, MaxBlockDimX, MAX_BLOCK_DIM_X)                                          \
  X(3, MaxBlockDimY, MAX_BLOCK_DIM_Y)                                          \
  X(4, MaxBlockDimZ, MAX_BLOCK_DIM_Z)                                          \
  X(5, MaxGridDimX, MAX_GRID_DIM_X)                                            \
  X(6, MaxGridDimY, MAX_GRID_DIM_Y)                                            \
  X(7, MaxGridDimZ, MAX_GRID_DIM_Z)                                            \
  X(8, MaxSharedMemoryPerBlock, MAX_SHARED_MEMORY_PER_BLOCK)                   \
  X(9, TotalConstantMemory, TOTAL_CONSTANT_MEMORY)                             \
  X(10, WarpSize, WARP_SIZE)                                                   \
  X(12, MaxRegistersPerBlock, MAX_REGISTERS_PER_BLOCK)                         \
  X(13, ClockRate, CLOCK_RATE)                                                 \
  X(16, MultiProcessorCount, MULTIPROCESSOR_COUNT)                             \
  X(18, Integrated, INTEGRATED)                                                \
  X(20, ComputeMode, COMPUTE_MODE)                                             \
  X(36, MemoryClockRate, MEMORY_CLOCK_RATE)                                    \
  X(37, GlobalMemoryBusWidth, GLOBAL_MEMORY_BUS_WIDTH)                         \
  X(38, L2CacheSize, L2_CACHE_SIZE)                                            \
  X(39, MaxThreadsPerMultiProcessor, MAX_THREADS_PER_MULTIPROCESSOR)           \
  X(75, ComputeCapabilityMajor, COMPUTE_CAPABILITY_MAJOR)                      \
  X(76, ComputeCapabilityMinor, COMPUTE_CAPABILITY_MINOR)                      \
  X(81, MaxSharedMemoryPerMultiprocessor,                                      \
    MAX_SHARED_MEMORY_PER_MULTIPROCESSOR)                                      \
  X(82, MaxRegistersPerMultiprocessor, MAX_REGISTERS_PER_MULTIPROCESSOR)       \
  X(83, ManagedMemory, MANAGED_MEMORY)                                         \
  X(95, CooperativeLaunch, COOPERATIVE_LAUNCH)                                 \
  X(97, MaxSharedMemoryPerBlockOptin, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)       \
  X(106, MaxBlocksPerMultiprocessor, MAX_BLOCKS_PER_MULTIPROCESSOR)            \
  X(111, ReservedSharedMemoryPerBlock, RESERVED_SHARED_MEMORY_PER_BLOCK)       \
  X(115, MemoryPoolsSupported, MEMORY_POOLS_SUPPORTED)                         \
  X(120, ClusterLaunch, CLUSTER_LAUNCH)
#define __LAUNCHLINT_RUNTIME_NAME(value, name, _) cudaDevAttr##name = value,
#define __LAUNCHLINT_DRIVER_NAME(value, _, name)                               \
  CU_DEVICE_ATTRIBUTE_##name = value,

enum cudaDeviceAttr {
  __LAUNCHLINT_DEVICE_ATTRIBUTES(__LAUNCHLINT_RUNTIME_NAME)
};
typedef enum CUdevice_attribute_enum {
  __LAUNCHLINT_DEVICE_ATTRIBUTES(__LAUNCHLINT_DRIVER_NAME)
} CUdevice_attribute;

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_DEVICE_H
