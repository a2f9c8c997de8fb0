// An unseen macro supplies several elements of a table.
#include "sizes.h" // Absent: #define ALL_SIZES 32, 64, 128, 256
__global__ void k() {}
static const int sizes[] = {ALL_SIZES};
void run() {
  k<<<sizeof(sizes) / sizeof(sizes[0]) - 1, 32>>>(); // OK: undecided, grid.x depends on 'sizeof(sizes)', which did not resolve
}
