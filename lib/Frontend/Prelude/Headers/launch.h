//===- launch.h - The runtime's launches and kernels ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_LAUNCH_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_LAUNCH_H

enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
  cudaFuncAttributePreferredSharedMemoryCarveout,
  cudaFuncAttributeClusterDimMustBeSet,
  cudaFuncAttributeRequiredClusterWidth,
  cudaFuncAttributeRequiredClusterHeight,
  cudaFuncAttributeRequiredClusterDepth,
  cudaFuncAttributeNonPortableClusterSizeAllowed,
  cudaFuncAttributeClusterSchedulingPolicyPreference,
  cudaFuncAttributeSharedMemoryMode
};

enum cudaSharedMemoryMode {
  cudaSharedMemoryModeDefault,
  cudaSharedMemoryModeRequirePortable,
  cudaSharedMemoryModeAllowNonPortable,
  cudaSharedMemoryModeAllowOversizedSharedMemory,
  cudaSharedMemoryModePreferOversizedSharedMemory
};

enum cudaLaunchAttributePortableClusterMode {
  cudaLaunchPortableClusterModeDefault,
  cudaLaunchPortableClusterModeRequirePortable,
  cudaLaunchPortableClusterModeAllowNonPortable
};

enum cudaFuncCache {
  cudaFuncCachePreferNone,
  cudaFuncCachePreferShared,
  cudaFuncCachePreferL1,
  cudaFuncCachePreferEqual
};

enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1,
  cudaSharedmemCarveoutMaxL1 = 0,
  cudaSharedmemCarveoutMaxShared = 100
};

struct cudaFuncAttributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA;
  int maxDynamicSharedSizeBytes, preferredShmemCarveout, clusterDimMustBeSet;
  int requiredClusterWidth, requiredClusterHeight, requiredClusterDepth;
  int clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed;
};

enum cudaLaunchAttributeID {
  cudaLaunchAttributeIgnore,
  cudaLaunchAttributeAccessPolicyWindow,
  cudaLaunchAttributeCooperative,
  cudaLaunchAttributeSynchronizationPolicy,
  cudaLaunchAttributeClusterDimension,
  cudaLaunchAttributeClusterSchedulingPolicyPreference,
  cudaLaunchAttributeProgrammaticStreamSerialization,
  cudaLaunchAttributeProgrammaticEvent,
  cudaLaunchAttributePriority,
  cudaLaunchAttributeMemSyncDomainMap,
  cudaLaunchAttributeMemSyncDomain,
  cudaLaunchAttributePreferredClusterDimension,
  cudaLaunchAttributeLaunchCompletionEvent,
  cudaLaunchAttributeDeviceUpdatableKernelNode,
  cudaLaunchAttributePreferredSharedMemoryCarveout,
  cudaLaunchAttributePortableClusterSizeMode = 17,
  cudaLaunchAttributeSharedMemoryMode
};
#define cudaKernelNodeAttributeClusterDimension                                \
  cudaLaunchAttributeClusterDimension

union cudaLaunchAttributeValue {
  char pad[64];
  int cooperative;
  struct {
    unsigned x, y, z;
  } clusterDim, preferredClusterDim;
  int clusterSchedulingPolicyPreference, memSyncDomain, priority, syncPolicy;
  int programmaticStreamSerializationAllowed;
  unsigned sharedMemCarveout;
  int portableClusterSizeMode, sharedMemoryMode;
};
typedef cudaLaunchAttributeValue cudaKernelNodeAttrValue;

typedef struct cudaLaunchAttribute_st {
  cudaLaunchAttributeID id;
  char pad[4];
  cudaLaunchAttributeValue val;
} cudaLaunchAttribute;

typedef struct cudaLaunchConfig_st {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  cudaStream_t stream;
  cudaLaunchAttribute *attrs;
  unsigned numAttrs;
} cudaLaunchConfig_t;

struct cudaKernelNodeParams {
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};

enum cudaGraphNodeType {
  cudaGraphNodeTypeKernel,
  cudaGraphNodeTypeMemcpy,
  cudaGraphNodeTypeMemset,
  cudaGraphNodeTypeHost,
  cudaGraphNodeTypeGraph,
  cudaGraphNodeTypeEmpty,
  cudaGraphNodeTypeWaitEvent,
  cudaGraphNodeTypeEventRecord,
  cudaGraphNodeTypeMemAlloc = 10,
  cudaGraphNodeTypeMemFree,
  cudaGraphNodeTypeConditional = 13
};

struct cudaGraphNodeParams {
  cudaGraphNodeType type;
  int reserved0[3];
  union {
    long long reserved1[29];
    cudaKernelNodeParams kernel;
    struct {
      unsigned long long handle;
      unsigned type, size;
      cudaGraph_t *phGraph_out;
    } conditional;
  };
};

struct cudaLaunchParams {
  void *func;
  dim3 gridDim, blockDim;
  void **args;
  size_t sharedMem;
  cudaStream_t stream;
};

extern "C" {
// Clang turns <<<>>> into a call of one of these.
__host__ __device__ cudaError_t cudaConfigureCall(dim3 gridDim,
                                                  dim3 blockDim = 1,
                                                  size_t sharedMem = 0,
                                                  cudaStream_t stream = 0);
__host__ __device__ unsigned __cudaPushCallConfiguration(dim3 gridDim,
                                                         dim3 blockDim = 1,
                                                         size_t sharedMem = 0,
                                                         void *stream = 0);

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config,
                                const void *func, void **args);
cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                   const cudaGraphNode_t *dependencies,
                                   size_t count,
                                   const cudaKernelNodeParams *params);
cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node,
                                         const cudaKernelNodeParams *params);
cudaError_t
cudaGraphExecKernelNodeSetParams(cudaGraphExec_t graph, cudaGraphNode_t node,
                                 const cudaKernelNodeParams *params);
cudaError_t
cudaGraphKernelNodeSetAttribute(cudaGraphNode_t node,
                                cudaLaunchAttributeID attr,
                                const cudaKernelNodeAttrValue *value);
cudaError_t cudaGetFuncBySymbol(cudaFunction_t *function, const void *symbol);
cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node,
                                   cudaGraphNodeParams *params);
cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t graph,
                                       cudaGraphNode_t node,
                                       cudaGraphNodeParams *params);
cudaError_t cudaLaunchCooperativeKernelMultiDevice(cudaLaunchParams *launches,
                                                   unsigned count,
                                                   unsigned flags = 0);
cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t kernel,
                                            cudaFuncAttribute attr, int value,
                                            int device);
}

// CUDA 13 added the edges.
cudaError_t cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph,
                             const cudaGraphNode_t *dependencies, size_t count,
                             cudaGraphNodeParams *params);
cudaError_t cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph,
                             const cudaGraphNode_t *dependencies,
                             const void *edges, size_t count,
                             cudaGraphNodeParams *params);
template <class T> cudaError_t cudaGetKernel(cudaKernel_t *kernel, T *func);

template <class T>
cudaError_t cudaLaunchKernel(T *func, dim3 gridDim, dim3 blockDim, void **args,
                             size_t sharedMem = 0, cudaStream_t stream = 0);
template <class T>
cudaError_t cudaLaunchCooperativeKernel(T *func, dim3 gridDim, dim3 blockDim,
                                        void **args, size_t sharedMem = 0,
                                        cudaStream_t stream = 0);
template <class... P, class... A>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config,
                               void (*kernel)(P...), A &&...args);
template <class... A>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config,
                               cudaKernel_t kernel, A &&...args);

template <class T>
cudaError_t cudaFuncSetAttribute(T *func, cudaFuncAttribute attr, int value);
template <class T>
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attr, T *func);
template <class T> cudaError_t cudaFuncSetCacheConfig(T *func, cudaFuncCache);

#define cudaOccupancyDefault 0
template <class T>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks,
                                                          T func, int blockSize,
                                                          size_t sharedMem);
template <class T>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *numBlocks, T func, int blockSize, size_t sharedMem, unsigned flags);
template <class T>
cudaError_t cudaOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize,
                                               T func, size_t sharedMem = 0,
                                               int blockSizeLimit = 0);
template <class T>
cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int *minGridSize,
                                                        int *blockSize, T func,
                                                        size_t sharedMem = 0,
                                                        int blockSizeLimit = 0,
                                                        unsigned flags = 0);
template <class F, class T>
cudaError_t
cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *minGridSize, int *blockSize,
                                               T func, F sharedMemOfBlockSize,
                                               int blockSizeLimit = 0);
template <class T>
cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *sharedMem, T func,
                                                      int numBlocks,
                                                      int blockSize);
template <class T>
cudaError_t cudaOccupancyMaxPotentialClusterSize(int *clusterSize, T *func,
                                                 const cudaLaunchConfig_t *);
template <class T>
cudaError_t cudaOccupancyMaxActiveClusters(int *numClusters, T *func,
                                           const cudaLaunchConfig_t *);

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_LAUNCH_H
