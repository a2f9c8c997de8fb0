// The case labels are absent constants.
#include "modes.h" // Absent: enum { MODE_A, MODE_B };
__global__ void k() {}
void run() {
  int mode = 1, threads = 0;
  switch (mode) { case MODE_A: threads = 128; break; case MODE_B: threads = 256; break; }
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'MODE_B', which is not declared in sight
}
