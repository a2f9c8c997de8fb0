__global__ void k() {}
void run(int n) { static int blocks = (n + 255) / 256; static int firstN = n; if (n != firstN) { int t = 2048;
  k<<<blocks, t>>>(); // BUG: fails ((n + 255) / 256, 1, 1) (2048, 1, 1) 0
} }
