// One loop opts in on each device, another launches.
static __global__ void k() {}
int main() {
  for (int d = 0; d < 3; ++d) { cudaSetDevice(d); cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); }
  for (int d = 0; d < 3; ++d) { cudaSetDevice(d);
    k<<<1, 32, 65536>>>(); // OK: undecided, the shared memory depends on the kernel's opt-in, which was made on several devices
  }
}
