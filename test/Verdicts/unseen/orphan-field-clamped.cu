// An absent field is clamped before the launch.
#include "solver.h" // Absent: class Solver { int n_; void step(); };
__global__ void k() {}
void Solver::step() {
  if (n_ > 1024) {
    n_ = 1024;
    k<<<1, n_ + 0>>>(); // OK: ok (1, 1, 1) (1024, 1, 1) 0
  }
}
