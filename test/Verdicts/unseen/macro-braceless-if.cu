// An unseen conditional macro controls a return.
#include "util.h" // Absent: #define IF_EMPTY(p) if (!(p))
__global__ void k() {}
void run(float *p) {
  IF_EMPTY(p) return;
  k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
