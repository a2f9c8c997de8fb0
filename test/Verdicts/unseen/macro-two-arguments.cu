// An unseen macro stands for two constructor arguments.
#include "tile.h" // Absent: #define TILE_XY 2, 2
__global__ void k() {}
void run() {
  dim3 grid(TILE_XY, 1), block(1, 1, 1);
  k<<<grid.y - 1, block>>>(); // OK: undecided, grid.x depends on an argument, which follows a missing macro that may stand for several
}
