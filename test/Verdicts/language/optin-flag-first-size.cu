// The opt-in is made once, for the first call's size.
static __global__ void k() {}
void run(int n) { int bytes = n > 1000 ? 65536 : 50000; static bool done = false;
  if (!done) { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes); done = true; }
  k<<<1, 32, bytes>>>(); // BUG: undecided, the shared memory depends on 'done', which may have been set by an earlier call
}
