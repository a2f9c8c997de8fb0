// A lambda is stored in an absent function type.
#include "callback.h" // Absent: using Callback = std::function<void()>;
__global__ void k() {}
void run() {
  int threads = 0;
  Callback set = [&] { threads = 256; };
  threads = 0;
  set();
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'set()' through a kept pointer
}
