// Generic graph nodes, and attributes that are set at run time or through a
// kernel's handle, each on both sides of a limit.
#include <cuda.h>
#include <cuda_runtime.h>

static __global__ void plain() {}
static __global__ void clustered() {}
static __global__ void byRuntime() {}
static __global__ void byDriver() {}

static void runtimeNodes() {
  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  cudaGraphNode_t node;
  cudaGraphNodeParams params = {cudaGraphNodeTypeKernel};
  params.kernel.func = (void *)plain;
  params.kernel.gridDim = 1;
  params.kernel.blockDim = 1025;
  cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &params); // BUG: block-size
  params.kernel.blockDim = 1024;
  cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &params);
  cudaGraphExec_t exec;
  cudaGraphInstantiate(&exec, graph, 0);
  params.kernel.gridDim.y = 65535;
  cudaGraphNodeSetParams(node, &params);
  cudaGraphExecNodeSetParams(exec, node, &params);
  params.kernel.gridDim.y = 65536;
  cudaGraphNodeSetParams(node, &params); // BUG: grid-size
  cudaGraphExecNodeSetParams(exec, node, &params); // BUG: grid-size
}

static void driverNodes() {
  CUfunction function;
  cudaGetFuncBySymbol(&function, (void *)plain);
  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  CUgraphNode node;
  CUgraphNodeParams params = {};
  params.type = CU_GRAPH_NODE_TYPE_KERNEL;
  params.kernel.func = function;
  params.kernel.gridDimX = params.kernel.gridDimY = params.kernel.gridDimZ = 1;
  params.kernel.blockDimX = params.kernel.blockDimY = 1;
  params.kernel.blockDimZ = 65;
  cuGraphAddNode(&node, graph, nullptr, nullptr, 0, &params); // BUG: block-size
  params.kernel.blockDimZ = 64;
  cuGraphAddNode(&node, graph, nullptr, nullptr, 0, &params);
  cudaGraphExec_t exec;
  cudaGraphInstantiate(&exec, graph, 0);
  cuGraphNodeSetParams(node, &params);
  cuGraphExecNodeSetParams(exec, node, &params);
  params.kernel.gridDimZ = 65536;
  cuGraphNodeSetParams(node, &params); // BUG: grid-size
  cuGraphExecNodeSetParams(exec, node, &params); // BUG: grid-size
}

static void requiredCluster() {
  cudaFuncSetAttribute(clustered, cudaFuncAttributeRequiredClusterWidth, 4);
  clustered<<<4, 32>>>(); // BUG: cluster-size
  cudaFuncSetAttribute(clustered, cudaFuncAttributeRequiredClusterHeight, 1);
  cudaFuncSetAttribute(clustered, cudaFuncAttributeRequiredClusterDepth, 1);
  clustered<<<4, 32>>>();
  clustered<<<6, 32>>>(); // BUG: cluster-size
  plain<<<6, 32>>>();

  cudaLaunchAttribute attribute;
  attribute.id = cudaLaunchAttributeClusterDimension;
  attribute.val.clusterDim.x = 4;
  attribute.val.clusterDim.y = attribute.val.clusterDim.z = 1;
  cudaLaunchConfig_t config = {};
  config.gridDim = 4;
  config.blockDim = 32;
  config.attrs = &attribute;
  config.numAttrs = 1;
  cudaLaunchKernelEx(&config, clustered);
  attribute.val.clusterDim.x = 2;
  cudaLaunchKernelEx(&config, clustered); // BUG: cluster-size

  cudaFuncSetAttribute(clustered, cudaFuncAttributeRequiredClusterWidth, 16);
  clustered<<<16, 32>>>(); // BUG: cluster-size
  cudaFuncSetAttribute(clustered, cudaFuncAttributeNonPortableClusterSizeAllowed, 1);
  clustered<<<16, 32>>>();
}

static void optInByHandle() {
  cudaKernel_t kernel;
  cudaGetKernel(&kernel, byRuntime);
  cudaKernelSetAttributeForDevice(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536, 0);
  byRuntime<<<1, 32, 65536>>>();
  byRuntime<<<1, 32, 65537>>>(); // BUG: shared-memory

  cudaGetKernel(&kernel, byDriver);
  cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 65536, kernel, 0);
  CUfunction function;
  cuKernelGetFunction(&function, kernel);
  cuLaunchKernel(function, 1, 1, 1, 32, 1, 1, 65536, nullptr, nullptr, nullptr);
  cuLaunchKernel(function, 1, 1, 1, 32, 1, 1, 65537, nullptr, nullptr, nullptr); // BUG: shared-memory
}

void run_case(long) {
  runtimeNodes();
  driverNodes();
  requiredCluster();
  optInByHandle();
}
