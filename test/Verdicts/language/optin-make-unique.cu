// A constructor run by make_unique opts in.
#include <memory>
static __global__ void k() {}
struct Setup { Setup() { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); } };
int main() { auto s = std::make_unique<Setup>();
  k<<<1, 32, 65536>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 65536
}
