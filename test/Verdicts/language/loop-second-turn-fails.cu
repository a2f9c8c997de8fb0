// Only inputs that get to the second turn fail.
static __global__ void k() {}
void run(int n) { int t = 1024; for (int i = 0; i < n; ++i) {
  k<<<1, t>>>(); // BUG: can-fail (1, 1, 1) (turn * 32 + 1056, 1, 1) 0
  t += 32; } }
