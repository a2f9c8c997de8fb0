__global__ void k() {}
static __global__ void big() {}
struct Op { bool ready = false; void run(); };
void Op::run() { if (!ready) { cudaFuncSetAttribute(big, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); ready = true; }
  big<<<1, 256, 65536>>>(); // OK: undecided, the shared memory depends on 'ready', which is set by its class
}
