// An absent free function keeps a lambda.
#include "events.h" // Absent: on_resize keeps the callback; poll() calls it once
__global__ void k() {}
void run() {
  int threads;
  on_resize([&] { threads = 256; });
  threads = 0;
  poll_events();
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'poll_events' through a kept pointer
}
