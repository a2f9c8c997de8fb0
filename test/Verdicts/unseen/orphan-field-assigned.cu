// An absent field is assigned between a test and the launch.
#include "solver.h" // Absent: class Solver { int n_; void step(int); };
__global__ void k() {}
void Solver::step(int n) {
  if (n_ < 1 || n_ > 1024) return;
  n_ = n;
  k<<<1, n_>>>(); // BUG: can-fail (1, 1, 1) (n, 1, 1) 0
}
