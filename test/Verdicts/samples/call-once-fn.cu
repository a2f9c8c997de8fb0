#include <mutex>
__global__ void k() {}
static int &threads() { static int t = 0; return t; }
static void init() { threads() = 256; }
void run() {
  static std::once_flag once;
  std::call_once(once, init);
  k<<<1, threads()>>>(); // OK: undecided, block.x depends on 't', which may have been set by an earlier call
}
