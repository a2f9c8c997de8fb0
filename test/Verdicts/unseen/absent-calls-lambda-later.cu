// An absent free function runs a lambda after its capture changes.
#include "events.h" // Absent: on_frame keeps the callback; main_loop() calls it
__global__ void k() {}
void run() {
  int threads = 256;
  on_frame([&] {
    k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which may be set by 'on_frame'
  });
  threads = 2048;
  main_loop();
}
