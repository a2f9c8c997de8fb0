__global__ void k() {}
static __global__ void big() {}
int main() { cudaSetDevice(0); cudaFuncSetAttribute(big, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
  for (int d = 0; d < 2; ++d) { cudaSetDevice(d);
    big<<<1, 256, 65536>>>(); // BUG: fails (1, 1, 1) (256, 1, 1) 65536
} }
