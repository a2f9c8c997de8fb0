// A RAII device guard restores the device that has the opt-in.
static __global__ void k() {}
struct On { int old; explicit On(int d) { cudaGetDevice(&old); cudaSetDevice(d); } ~On() { cudaSetDevice(old); } };
int main() { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
  { On other(1); cudaDeviceSynchronize(); }
  k<<<1, 32, 65536>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 65536
}
