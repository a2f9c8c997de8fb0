// A method of an absent class changes a field through another.
#include "solver.h" // Absent: class Solver { int n_; void shrink(); void step(); }; shrink() sets n_ to 256
__global__ void k() {}
void Solver::step() {
  if (n_ > 1024) {
    shrink();
    k<<<1, n_>>>(); // OK: undecided, block.x depends on 'n_.x', which may be set by 'shrink'
  }
}
