#include <algorithm>
__global__ void k() {}
void run(int n, int tile) { if (tile <= 0) tile = 64; else tile = std::min(tile, 32);
  k<<<n, dim3(tile, tile)>>>(); // BUG: can-fail (n, 1, 1) (0 < tile ? min(tile, 32) : 64, 0 < tile ? min(tile, 32) : 64, 1) 0
}
