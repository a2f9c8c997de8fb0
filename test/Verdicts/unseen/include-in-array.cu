// An absent file supplies the rows of a table.
// Elsewhere: sizes.inc holds `128, 256,`
__global__ void k() {}
static const int sizes[] = {
#include "sizes.inc"
  0};
void run() {
  k<<<1, sizes[0]>>>(); // OK: undecided, block.x depends on a value[0].x, which is built by code that did not resolve
}
