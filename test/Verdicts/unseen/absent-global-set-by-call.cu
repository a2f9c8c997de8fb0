// An unseen function changes an absent global.
#include "state.h" // Absent: extern int g_threads; set_threads(n) stores n in it
__global__ void k() {}
void run(int n) {
  if (g_threads < 1 || g_threads > 1024) return;
  set_threads(n);
  k<<<1, g_threads>>>(); // BUG: undecided, block.x depends on 'g_threads.x', which may be set by 'set_threads'
}
