// operator>> of an absent class writes a local.
#include "archive.h" // Absent: Archive &operator>>(Archive &, int &) reads any int
__global__ void k() {}
void run(Archive &in) {
  int threads = 256;
  in >> threads;
  k<<<1, threads>>>(); // BUG: can-fail (1, 1, 1) (threads, 1, 1) 0
}
