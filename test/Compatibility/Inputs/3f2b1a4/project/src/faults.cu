static __global__ void k() {}
static void fill(int threads) {
  k<<<1, threads>>>();
}
void firstCaller() { fill(2048); }
void secondCaller() { fill(4096); }
void openCaller(int n) { fill(n); }

void twoRules() {
  k<<<1, 2048, 1000000>>>();
}
void twoAxes(int rows, int cols) {
  k<<<dim3(1, rows, cols), 32>>>();
}
void oneCause(int rows) {
  dim3 grid(1, rows / 8 + 1);
  k<<<grid, 32>>>();
  k<<<grid, 64>>>();
}
void unlikely(int heads) {
  k<<<dim3(1, heads), 32>>>();
}
void masked(int rows) {
  k<<<dim3(1, rows), rows>>>();
}
void assumed(int rows) {
  // launchlint: assume rows <= 4096
  k<<<dim3(1, rows), 32>>>();
}
