// cudaDeviceReset forgets the opt-in.
static __global__ void k() {}
int main() {
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
  cudaDeviceReset();
  k<<<1, 32, 65536>>>(); // BUG: fails (1, 1, 1) (32, 1, 1) 65536
}
