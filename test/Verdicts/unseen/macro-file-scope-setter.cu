// An unseen macro at file scope defines a setter of a static.
#include "props.h" // Absent: #define DEFINE_SETTER(v) void set_##v(int x) { v = x; }
__global__ void k() {}
static int threads = 256;
DEFINE_SETTER(threads)
void run() {
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which is a global that other code can set
}
