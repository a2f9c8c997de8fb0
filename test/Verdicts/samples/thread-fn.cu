#include <thread>
__global__ void k() {}
static int g_threads;
static void probe() { g_threads = 256; }
int main() {
  g_threads = 0;
  std::thread t(probe); t.join();
  k<<<1, g_threads>>>(); // OK: undecided, block.x depends on 'g_threads', which may have been set by an earlier call
}
