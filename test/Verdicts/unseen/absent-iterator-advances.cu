// An absent iterator is advanced between a test and the launch.
#include "batches.h" // Absent: BatchIter walks over batches of any size
__global__ void k() {}
void run(BatchIter it) {
  if (it->size() < 1 || it->size() > 1024) return;
  ++it;
  k<<<1, it->size()>>>(); // BUG: can-fail (1, 1, 1) (it->size(), 1, 1) 0
}
