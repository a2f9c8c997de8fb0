// A worker thread starts on device 0, where no opt-in was made.
#include <thread>
static __global__ void k() {}
int main() { cudaSetDevice(1); cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
  std::thread w([] {
    k<<<1, 32, 65536>>>(); // BUG: fails (1, 1, 1) (32, 1, 1) 65536
  }); w.join();
}
