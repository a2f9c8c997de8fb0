// A call_once lambda opts in.
#include <mutex>
static __global__ void k() {}
void run() { static std::once_flag f;
  std::call_once(f, [] { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); });
  k<<<1, 32, 65536>>>(); // OK: undecided, the shared memory depends on a callback, which is called by code out of sight
}
