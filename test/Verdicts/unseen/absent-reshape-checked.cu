// A checked mutating method changes an absent blob.
#include "blob.h" // Absent: Status Reshape(int rows); RETURN_IF_ERROR returns a bad status
__global__ void k() {}
int run(Blob &b, int n) {
  if (b.rows() < 1 || b.rows() > 1024) return 1;
  RETURN_IF_ERROR(b.Reshape(n));
  k<<<1, b.rows()>>>(); // BUG: can-fail (1, 1, 1) (b.rows(), 1, 1) 0
  return 0;
}
