// A global of an absent class keeps the address of a static.
#include "flags.h" // Absent: Flag(name, int *) lets parse_flags set it
__global__ void k() {}
static int threads = 256;
static Flag flag("threads", threads);
int main(int argc, char **argv) {
  parse_flags(argc, argv);
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which is a global that other code can set
}
