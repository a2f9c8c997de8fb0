// An unseen macro in a class makes a setter.
#include "props.h" // Absent: #define SETTER(f) void set_##f(int v) { f = v; }
__global__ void k() {}
class Plan {
  int threads = 256;
public:
  SETTER(threads)
  void go() {
    k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'p.threads', which may be set by 'set_threads'
  }
};
void run(Plan &p, int n) { p.set_threads(n); p.go(); }
