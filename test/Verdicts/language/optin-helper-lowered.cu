// A later opt-in lowers the limit.
static __global__ void k() {}
void small() { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 50000); }
void run() { static bool done = false;
  if (!done) { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); done = true; }
  k<<<1, 32, 65536>>>(); // BUG: undecided, the shared memory depends on the kernel's opt-in, which another request may have lowered
}
