// A field of an absent struct is given an address.
#include "query.h" // Absent: struct Query { int *out; }; submit(q) sets *q.out to 256
__global__ void k() {}
void run() {
  int threads = 0;
  Query q;
  q.out = &threads;
  submit(q);
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'submit'
}
