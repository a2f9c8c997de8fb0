// An absent global changes between two tests.
#include "state.h" // Absent: extern int g_phase; advance() increments it
__global__ void k() {}
void run() {
  if (g_phase != 0) return;
  advance();
  if (g_phase != 0)
    k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
