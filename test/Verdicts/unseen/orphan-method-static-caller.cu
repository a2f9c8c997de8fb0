// An orphaned method calls its sibling, which sets a static.
#include "solver.h" // Absent: class Solver { void setup(); void step(); };
__global__ void k() {}
static int threads = 0;
void Solver::setup() { threads = 256; }
int main() {
  Solver s;
  s.setup();
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may have been set by an earlier call
}
