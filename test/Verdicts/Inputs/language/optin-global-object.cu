// A global object's constructor opts in before main.
static __global__ void k() {}
static struct Setup { Setup() { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); } } setup;
int main() {
  k<<<1, 32, 65536>>>(); // OK: undecided, the shared memory depends on the kernel's shared-memory limit, which may have been raised elsewhere
}
