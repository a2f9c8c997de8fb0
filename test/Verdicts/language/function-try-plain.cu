// The handler of an ordinary function-try-block launches.
static __global__ void k() {}
void run(int n) try { if (n > 5) throw 1; } catch (int) {
  k<<<1, 32>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 0
}
