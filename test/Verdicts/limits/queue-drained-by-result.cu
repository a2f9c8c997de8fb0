// A method whose result is used changes the size.
#include "queue.h" // Absent: Job take() removes one job
__global__ void k() {}
void run(JobQueue &q) {
  if (q.size() != 1025) return;
  auto job = q.take();
  k<<<1, q.size()>>>(); // OK: can-fail (1, 1, 1) (q.size(), 1, 1) 0
}
