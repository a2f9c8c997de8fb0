// A ring index comes back to zero after 256 turns.
static __global__ void k() {}
void run(int n) { for (int i = 0; i < n; ++i) {
  k<<<(i + 1) % 256, 32>>>(); // BUG: can-fail ((turn + 2) % 256, 1, 1) (32, 1, 1) 0
} }
