// A method whose result is tested moves an absent cursor.
#include "reader.h" // Absent: bool next() loads the next batch, of any size
__global__ void k() {}
void run(Reader &r) {
  if (r.rows() < 1 || r.rows() > 1024) return;
  if (!r.next()) return;
  k<<<1, r.rows()>>>(); // BUG: can-fail (1, 1, 1) (r.rows(), 1, 1) 0
}
