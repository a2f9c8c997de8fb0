// An unseen macro declares a variable that hides an outer one.
#include "status.h" // Absent: ASSIGN_OR_RETURN(decl, expr); pick() gives 256
__global__ void k() {}
int run() {
  int threads = 0;
  {
    ASSIGN_OR_RETURN(int threads, pick());
    k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which is named in code that did not parse
  }
  return threads;
}
