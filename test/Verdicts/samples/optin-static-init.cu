__global__ void k() {}
static __global__ void big() {}
static const cudaError_t optin = cudaFuncSetAttribute(big, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
void run() {
  big<<<1, 256, 65536>>>(); // OK: undecided, the shared memory depends on the kernel's shared-memory limit, which may have been raised elsewhere
}
