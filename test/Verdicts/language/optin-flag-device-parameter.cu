// An exported function selects a device but opts in only once.
static __global__ void k() {}
void run(int device) { cudaSetDevice(device); static bool done = false;
  if (!done) { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); done = true; }
  k<<<1, 32, 65536>>>(); // BUG: undecided, the shared memory depends on 'done', which may have been set by an earlier call
}
