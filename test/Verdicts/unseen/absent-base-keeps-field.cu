// An absent base is handed the address of a field.
#include "config.h" // Absent: Configurable(int *) keeps the pointer; load() sets it from a file
__global__ void k() {}
struct Conv : Configurable {
  int threads = 256;
  Conv() : Configurable(&threads) {}
  void go() {
    load();
    k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'c.threads', which may be set by 'load'
  }
};
int main() { Conv c; c.go(); }
