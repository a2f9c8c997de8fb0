// A loop over a filled vector of kernels opts in.
#include <vector>
static __global__ void k() {}
int main() { std::vector<const void *> all; all.push_back((const void *)k);
  for (auto f : all) cudaFuncSetAttribute(f, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
  k<<<1, 32, 65536>>>(); // OK: undecided, the shared memory depends on the kernel's shared-memory limit, which may have been raised elsewhere
}
