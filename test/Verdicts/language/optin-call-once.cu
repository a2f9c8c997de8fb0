// A call_once lambda opts in.
#include <mutex>
static __global__ void k() {}
void run() { static std::once_flag f;
  std::call_once(f, [] { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); });
  k<<<1, 32, 65536>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 65536
}
