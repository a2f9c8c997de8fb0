// An absent algorithm writes a vector through its iterators.
#include <thrust/fill.h> // Absent: thrust::fill
__global__ void k() {}
#include <array>
void run() {
  std::array<int, 2> d = {0, 0};
  thrust::fill(d.begin(), d.end(), 16);
  k<<<d[0], d[1]>>>(); // OK: undecided, grid.x depends on 'd._M_elems[0]', which may be set by 'thrust::fill'
}
