// An atexit handler launches with a size that main stored later.
#include <cstdlib>
static __global__ void k() {}
static int t = 0;
int main() { std::atexit([] {
    k<<<1, t>>>(); // OK: undecided, block.x depends on 't', which may have been set by an earlier call
  }); t = 256; }
