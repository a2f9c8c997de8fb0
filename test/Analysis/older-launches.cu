// RUN: %lint %s | FileCheck %s --implicit-check-not=unreachable

__global__ void k() {}

void acrossDevices() {
  cudaLaunchParams launches[2] = {};
  for (cudaLaunchParams &each : launches) {
    each.func = (void *)k;
    each.gridDim = 1;
    each.blockDim = 2048;
  }
  // CHECK-DAG: L[[#@LINE+1]]: error: this block has 2,048 threads
  cudaLaunchCooperativeKernelMultiDevice(launches, 2);
}

// CHECK-DAG: L[[#@LINE+1]]: error: grid.y is 65,536
void tall(CUfunction f) { cuLaunchGrid(f, 1, 65536); }
// CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}}cuFuncSetBlockShape
void flat(CUfunction f) { cuLaunchGridAsync(f, 1, 1, nullptr); }

// A node without a kernel is no launch.
void condition(cudaGraph_t graph) {
  cudaGraphNode_t node;
  cudaGraphNodeParams params = {cudaGraphNodeTypeConditional};
  params.conditional.size = 1;
  cudaGraphAddNode(&node, graph, nullptr, 0, &params);
}

static __global__ void clustered() {}
void prepare() { cudaFuncSetAttribute(clustered, cudaFuncAttributeRequiredClusterWidth, 4); }
// CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}}required cluster
void afterPrepare() { clustered<<<6, 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}}cuFuncSetBlockShape
void single(CUfunction f) { cuLaunch(f); }
