// A size becomes zero only in the 300th turn.
static __global__ void k() {}
void run(int n) { int left = 300; for (int i = 0; i < n; ++i) { --left;
  k<<<left, 32>>>(); // BUG: can-fail (turn * -1 + 298, 1, 1) (32, 1, 1) 0
} }
