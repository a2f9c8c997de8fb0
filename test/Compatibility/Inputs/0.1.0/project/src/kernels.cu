__global__ void __launch_bounds__(256) bounded() {}
__global__ void __cluster_dims__(2, 1, 1) exchange() {}
__global__ void attend() {}
__global__ void relax() {}
static __global__ void stage() {}
static __global__ void spill() {}
template <int N> __global__ void tile() {}

void overBounds() {
  bounded<<<1, 512>>>();
}

void unevenCluster() {
  exchange<<<5, 128>>>();
}

void tooManyRegisters() {
  attend<<<8, 512>>>();
}

void notResident() {
  cudaLaunchCooperativeKernel((void *)relax, 4096, 1024, nullptr, 0, nullptr);
}

void noOptIn() {
  stage<<<8, 256, 65536>>>();
}

void largeOptIn() {
  cudaFuncSetAttribute(spill, cudaFuncAttributeMaxDynamicSharedMemorySize, 300000);
}

template <int N> void tiled() {
  tile<N><<<1, N>>>();
}
template void tiled<2048>();

__global__ void __block_size__((128, 1, 1)) fixed() {}
__global__ void __launch_bounds__(128, 1, 2) paired() {}

void otherBlock() {
  fixed<<<1, 256>>>();
}

void largeCluster() {
  cudaLaunchAttribute attribute = {};
  attribute.id = cudaLaunchAttributeClusterDimension;
  attribute.val.clusterDim.x = 4;
  attribute.val.clusterDim.y = 1;
  attribute.val.clusterDim.z = 1;
  cudaLaunchConfig_t config = {};
  config.gridDim = dim3(8);
  config.blockDim = dim3(128);
  config.attrs = &attribute;
  config.numAttrs = 1;
  cudaLaunchKernelEx(&config, paired);
}
