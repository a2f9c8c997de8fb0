// The input is stored in an atomic, which is checked.
#include <atomic>
static __global__ void k() {}
void run(int t) { std::atomic<int> a{0}; a.store(t); if (a.load() > 1024) return;
  k<<<1, t>>>(); // OK: undecided, the number of threads may be kept within its limit by a test of 'a.load()', which is computed by the standard library
}
