// A loop breaks on an equality test before the size is too large.
static __global__ void k() {}
void run(int n) { for (int t = 1; t <= n; ++t) {
  k<<<1, t>>>(); // OK: undecided, the number of threads depends on 'turn', which is the number of turns of a loop
  if (t == 1024) break; } }
