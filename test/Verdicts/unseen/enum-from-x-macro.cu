// An unseen list macro supplies the enumerators.
#include "ops.h" // Absent: #define OP_LIST(X) X(Add) X(Mul)
__global__ void k() {}
#define ENTRY(n) n,
enum Op { OP_LIST(ENTRY) OpCount };
void run() {
  k<<<OpCount, 32>>>(); // OK: undecided, grid.x depends on 'OpCount.x', which is not declared in sight
}
