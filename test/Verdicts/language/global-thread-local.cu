// Each thread has its own thread_local.
#include <thread>
static __global__ void k() {}
static thread_local int t = 2048;
int main() { t = 256;
  std::thread w([] {
    k<<<1, t>>>(); // BUG: undecided, the number of threads depends on 't', which may have been set by an earlier call
  }); w.join();
}
