// An absent map writes the array that it wraps.
#include <Eigen/Core> // Absent: Eigen::Map
__global__ void k() {}
void run() {
  int dims[3] = {0, 0, 0};
  Eigen::Map<Eigen::Vector3i> m(dims);
  m.setConstant(8);
  k<<<1, dims[0]>>>(); // OK: undecided, block.x depends on 'dims[0]', which may be set by 'Eigen::Map'
}
