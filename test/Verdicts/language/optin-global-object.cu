// A global object's constructor opts in before main.
static __global__ void k() {}
static struct Setup { Setup() { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); } } setup;
int main() {
  k<<<1, 32, 65536>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 65536
}
