// The default argument is in the absent header.
#include "api.h" // Absent: void go(int blocks, int threads = 2048);
__global__ void k() {}
void go(int blocks, int threads) {
  k<<<blocks, threads>>>(); // BUG: undecided, grid.x depends on 'blocks', which is passed by a call that was not followed
}
int main() { go(1, 32); go(1); }
