// An absent tie is assigned to.
#include <thrust/tuple.h> // Absent: thrust::tie; pick() returns (4, 256)
__global__ void k() {}
thrust::tuple<int, int> pick();
void run() {
  int blocks = 0, threads = 0;
  thrust::tie(blocks, threads) = pick();
  k<<<blocks, threads>>>(); // OK: undecided, grid.x depends on 'blocks', which may be set by 'thrust::tie'
}
