// A process-wide flag skips the opt-in on the second device.
static __global__ void k() {}
static void go() { static bool done = false;
  if (!done) { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); done = true; }
  k<<<1, 32, 65536>>>(); // BUG: fails (1, 1, 1) (32, 1, 1) 65536
}
int main() { cudaSetDevice(0); go(); cudaSetDevice(1); go(); }
