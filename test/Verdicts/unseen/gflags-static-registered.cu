// A macro at file scope hands out a static variable.
#include "flags.h" // Absent: REGISTER_FLAG(v) lets parse_flags set v
__global__ void k() {}
static int threads = 256;
REGISTER_FLAG(threads);
int main(int argc, char **argv) {
  parse_flags(argc, argv);
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which is a global that other code can set
}
