// A static high-water mark raises the opt-in when needed.
static __global__ void k() {}
void run(int n) { int bytes = n > 1000 ? 65536 : 50000; static int granted = 0;
  if (bytes > granted) { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes); granted = bytes; }
  k<<<1, 32, bytes>>>(); // OK: undecided, the shared memory depends on 'granted', which may have been set by an earlier call
}
