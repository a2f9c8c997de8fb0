// An absent file supplies the enumerators.
// Elsewhere: ops.def holds `Add, Mul, Sub,`
__global__ void k() {}
enum Op {
#include "ops.def"
  OpCount
};
void run() {
  k<<<OpCount, 32>>>(); // OK: undecided, grid.x depends on 'OpCount.x', which is not declared in sight
}
