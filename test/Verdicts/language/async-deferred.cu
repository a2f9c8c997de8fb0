// A deferred task writes a captured local at get().
#include <future>
static __global__ void k() {}
int main() {
  int t = 0;
  auto f = std::async(std::launch::deferred, [&] { t = 256; });
  t = 0; f.get();
  k<<<1, t>>>(); // OK: undecided, block.x depends on 't', which may be set by 'get' through a kept pointer
}
