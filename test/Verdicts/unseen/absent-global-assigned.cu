// An absent global is assigned between a test and the launch.
#include "state.h" // Absent: extern int g_threads;
__global__ void k() {}
void run() {
  if (g_threads < 1 || g_threads > 1024) return;
  g_threads *= 2;
  k<<<1, g_threads>>>(); // BUG: undecided, the number of threads depends on 'g_threads', which is not declared in sight
}
