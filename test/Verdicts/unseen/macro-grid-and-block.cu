// An unseen macro stands for both the grid and the block, or for two parameters.
#include "launch.h" // Absent: #define CONFIG 4, 256
__global__ void k() {}
static void go(int blocks, int threads, int bytes = 0) {
  k<<<blocks + 1, threads + 1, bytes>>>(); // OK: undecided, grid.x depends on 'CONFIG', which is not declared in sight
}
void onStream(cudaStream_t stream) {
  k<<<CONFIG, 0, stream>>>(); // OK: undecided, grid.x depends on 'CONFIG.x', which is not declared in sight
}
void noSharedBytes() {
  k<<<CONFIG, 0>>>(); // OK: undecided, grid.x depends on 'CONFIG.x', which is not declared in sight
}
void throughHelper() { go(CONFIG, 1); }
void noRoom(cudaStream_t stream) {
  k<<<BLOCKS, 2048, 0, stream>>>(); // BUG: fails (BLOCKS.x, BLOCKS.y, BLOCKS.z) (2048, 1, 1) 0
}
