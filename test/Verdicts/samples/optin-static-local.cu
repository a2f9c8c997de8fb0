__global__ void k() {}
static __global__ void big() {}
void run() { static const cudaError_t optin = cudaFuncSetAttribute(big, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); (void)optin;
  big<<<1, 256, 65536>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 65536
}
