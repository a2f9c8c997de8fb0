__global__ void k() {}
void run(int n) { static cudaDeviceProp p; static cudaError_t rc = cudaGetDeviceProperties(&p, 0); (void)rc;
  k<<<p.multiProcessorCount, 256>>>(); // OK: ok (multiProcessorCount, 1, 1) (256, 1, 1) 0
}
