// A braced list initialises a struct with an absent field type.
#include "types.h" // Absent: struct Extent { int w, h; };
__global__ void k() {}
struct Plan { Extent e; int threads; int blocks; };
void run() {
  Plan p = {4096, 4096, 256, 8};
  k<<<p.blocks, p.threads>>>(); // OK: undecided, grid.x depends on '{4096, 4096, 256, 8}.blocks', which is built by code that did not resolve
}
