// The constructor of an absent class takes a reference.
#include "options.h" // Absent: struct IntOption { IntOption(const char *, int &v); }; it sets v to 256
__global__ void k() {}
int main() {
  int threads = 0;
  IntOption option("threads", threads);
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'IntOption'
}
