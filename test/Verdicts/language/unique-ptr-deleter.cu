// A custom deleter, run by reset, writes a local.
#include <memory>
static __global__ void k() {}
int main() {
  int t = 0;
  auto done = [](int *p) { *p = 256; };
  std::unique_ptr<int, decltype(done)> guard(&t, done);
  t = 0;
  guard.reset();
  k<<<1, t>>>(); // OK: undecided, block.x depends on 't', which may be set by 'reset' through a kept pointer
}
