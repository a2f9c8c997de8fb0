// An unseen macro with a block has an else.
#include "util.h" // Absent: #define IF_ROOT(r) if ((r) == 1)
__global__ void k() {}
void run(int rank) {
  int threads = 0;
  IF_ROOT(rank) { threads = 128; } else { threads = 256; }
  k<<<1, threads>>>(); // OK: unanalyzed, did not parse (line 6: expected expression): pass -I for the missing 'util.h'
}
