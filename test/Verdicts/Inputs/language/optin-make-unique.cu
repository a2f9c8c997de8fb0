// A constructor run by make_unique opts in.
#include <memory>
static __global__ void k() {}
struct Setup { Setup() { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); } };
int main() { auto s = std::make_unique<Setup>();
  k<<<1, 32, 65536>>>(); // OK: undecided, the shared memory depends on the kernel's shared-memory limit, which may have been raised elsewhere
}
