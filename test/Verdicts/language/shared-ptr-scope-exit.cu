// A shared_ptr used as a scope guard writes a local when it dies.
#include <memory>
static __global__ void k() {}
int main() {
  int t = 0;
  { std::shared_ptr<void> guard(nullptr, [&](void *) { t = 256; }); t = 0; }
  k<<<1, t>>>(); // OK: undecided, block.x depends on 't', which may be set by a destructor through a kept pointer
}
